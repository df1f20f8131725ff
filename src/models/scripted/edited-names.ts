/** The names in code that a script edits. Typed words must mean exactly those. */
import { fieldsOf } from '../../log/messages.ts';
import type { Script } from './script.ts';

const namesIn = (text: unknown): string[] => (typeof text === 'string' && text.match(/[a-z_]\w*/gi)) || [];

function editedBy({ steps }: Script, field: 'old_string' | 'new_string'): string[] {
  return steps.flatMap(({ calls }) => calls.flatMap(({ input }) => namesIn(fieldsOf(input)[field])));
}

/** Case counts in a new name: `OrderTotal` is not `orderTotal`. */
export function respellsNewName(typed: string, script: Script): boolean {
  const old = editedBy(script, 'old_string');
  const fresh = editedBy(script, 'new_string').filter(
    (name) => /[a-z][A-Z]/.test(name) && !old.includes(name),
  );
  return namesIn(typed).some((word) =>
    fresh.some((name) => word !== name && word.toLowerCase() === name.toLowerCase()),
  );
}

/** "Rename the file calc" is not about the function of that name. */
export function takesNameForFile(typed: string, script: Script): boolean {
  const old = editedBy(script, 'old_string');
  const called = typed.matchAll(/(?:\bfile |文件 ?)(\w+)(?![\w./])|(?<![\w./])(\w+)(?= file\b| ?文件)/gi);
  return Array.from(called, ([, after, before]) => after ?? before ?? '').some((word) => old.includes(word));
}
