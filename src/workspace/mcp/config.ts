import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { PROJECT, textAt, type Files } from '../../log/files.ts';
import { fieldsOf } from '../../log/messages.ts';

export const CONFIG_NAME = '.mcp.json';

/** The project's servers by name. Throws when the file as a whole cannot be used. */
export function readServers(files: Files): Map<string, Record<string, unknown>> {
  const text = (textAt(files, `${PROJECT}/${CONFIG_NAME}`) ?? '').replace(/^\uFEFF/, '');
  if (text.trim() === '') return new Map();
  const errors: ParseError[] = [];
  const { mcpServers } = fieldsOf(parse(text, errors, { disallowComments: true }));
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new Error(`${CONFIG_NAME}, line ${line}: this is not valid JSON (${cause}).`);
  }
  if (typeof mcpServers !== 'object' || mcpServers === null || Array.isArray(mcpServers))
    throw new Error(`${CONFIG_NAME} needs an object named "mcpServers", with one entry for each server.`);
  return new Map(Object.entries(mcpServers).map(([name, entry]) => [name, fieldsOf(entry)]));
}
