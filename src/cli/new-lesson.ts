import { lessonJsonSchema, SCHEMA_FILE } from '../lessons/format/json-schema.ts';
import { LANGUAGE_CODES, type Language } from '../text/languages.ts';
import { UserError } from './user-error.ts';
import { isVacant, writeFiles } from './write-files.ts';

const STARTER = import.meta.glob<string>('./**/*', {
  base: './starter',
  eager: true,
  query: '?raw',
  import: 'default',
});

export function newLesson(folder: string, language?: Language): void {
  if (folder.trim() === '') throw new UserError('The name is empty.');
  if (!isVacant(folder)) throw new UserError(`${folder} already exists. Choose another name.`);
  const leftOut = LANGUAGE_CODES.filter((code) => language && code !== language).map((code) => `${code}.md`);
  const files = new Map(Object.entries(STARTER).map(([path, text]) => [path.slice('./'.length), text]));
  for (const path of leftOut) files.delete(path);
  files.set(SCHEMA_FILE, lessonJsonSchema());
  writeFiles(folder, files);

  const argument = /\s/.test(folder) ? `"${folder}"` : folder;
  console.log(`Made ${folder}: ${[...files.keys()].join(', ')}

  loopscope serve ${argument}   plays it, and reloads as you edit
  loopscope check ${argument}   names its mistakes`);
}
