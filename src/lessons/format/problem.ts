/** A mistake in a lesson folder. `file` is relative to the folder. */
export interface Problem {
  file: string;
  line: number;
  message: string;
}

/** More would help nobody, and finding each one's line takes time. */
export const MAX_PROBLEMS = 100;

export function describeProblem({ file, line, message }: Problem, folder: string = ''): string {
  return `${folder && `${folder}/`}${file}:${line}: ${message}`;
}
