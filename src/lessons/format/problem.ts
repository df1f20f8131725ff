/** A mistake in a lesson folder. `file` is relative to the folder. */
export interface Problem {
  file: string;
  line: number;
  message: string;
}

export function describeProblem({ file, line, message }: Problem, folder: string = ''): string {
  return `${folder && `${folder}/`}${file}:${line}: ${message}`;
}
