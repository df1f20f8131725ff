import { absolutePath } from '../log/files.ts';
import { failed, type Outcome } from '../log/outcome.ts';
import type { ToolContext } from './contract.ts';

/** The text of a file, `undefined` if there is none, or the error result for something that is not a file. */
export function loadText({ disk }: ToolContext, path: string): string | undefined | Outcome {
  if (!disk.volume.existsSync(path)) return undefined;
  if (disk.volume.statSync(path).isDirectory()) {
    return failed('not_a_file', `${path} is a folder. Name a file inside it.`, { path });
  }
  const entry = disk.files.get(String(disk.volume.realpathSync(path)));
  return entry?.kind === 'text'
    ? entry.text
    : failed('not_a_file', `${path} is not a UTF-8 text file.`, { path });
}

export function saveText({ disk }: ToolContext, path: string, text: string): void {
  disk.volume.mkdirSync(absolutePath('..', path), { recursive: true });
  disk.volume.writeFileSync(path, text);
}

export function notFound(path: string, { cwd }: ToolContext): Outcome {
  return failed('not_found', `Nothing exists at ${path}. The working directory is ${cwd}.`, { path });
}

export function notReadYet(path: string): Outcome {
  return failed(
    'not_read_yet',
    `Read ${path} before changing it. It has not been read in this conversation.`,
    { path },
  );
}

/** Lines as the model sees them: without a byte-order mark or carriage returns. */
export function linesOf(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r?\n/);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
