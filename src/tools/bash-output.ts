import type { ShellResult } from '../workspace/shell/contract.ts';
import { OUTPUT_FOLDER } from './bash.ts';
import type { ToolContext } from './contract.ts';
import { saveText } from './text-file.ts';

const MAX_SUCCESS_CHARACTERS = 30_000;
const PREVIEW_CHARACTERS = 2_000;
const MAX_FAILURE_CHARACTERS = 10_000;

export function printed({ stdout, stderr }: ShellResult): string {
  return stdout && stderr && !stdout.endsWith('\n') ? `${stdout}\n${stderr}` : stdout + stderr;
}

/** Long output goes into a file, and the model gets its path and its beginning. */
export function boundedSuccess(output: string, context: ToolContext): string {
  if (output.length <= MAX_SUCCESS_CHARACTERS) return output;
  let number = 1;
  while (context.disk.volume.existsSync(`${OUTPUT_FOLDER}/output-${number}.txt`)) number++;
  const path = `${OUTPUT_FOLDER}/output-${number}.txt`;
  saveText(context, path, `${output}\n`);
  const preview = whole(output.slice(0, PREVIEW_CHARACTERS));
  return `The output has ${output.length} characters, so it was saved to ${path}. It begins:\n${preview}`;
}

/** A long failure keeps its two ends, where the cause usually is. */
export function boundedFailure(output: string): string {
  if (output.length <= MAX_FAILURE_CHARACTERS) return output;
  const [head, tail] = [
    output.slice(0, MAX_FAILURE_CHARACTERS / 2),
    output.slice(-MAX_FAILURE_CHARACTERS / 2),
  ];
  return `${whole(head)}\n[${output.length - MAX_FAILURE_CHARACTERS} characters left out]\n${whole(tail)}`;
}

/** Without the half of a character that a cut may leave, which the API would refuse. */
function whole(piece: string): string {
  return piece.replace(/\p{Surrogate}/gu, '');
}
