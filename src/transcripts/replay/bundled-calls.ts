/** Some agents ask for several things in one call. Each is judged on its own, under a name that its agent also uses alone. */
import type { ToolUseBlock } from '../../log/messages.ts';
import { asText, fields, list, parseJson, string, type Fields } from '../json.ts';

interface Operation {
  name: string;
  input: unknown;
}

/** A JavaScript string, unless a value is put into it. */
const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\x60(?:[^\x60\\$]|\\[^]|\$(?!\{))*\x60`;
/** Any string, also one that never closes, so that nothing is scanned twice. */
const ANY_STRING = String.raw`"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\x60(?:[^\x60\\]|\\[^])*\x60?`;
/** A call, an argument that matters, or another string, in which a call is only mentioned. */
const SCRIPT_PIECE = new RegExp(
  String.raw`\btools\.(\w+)\(|["']?\b(cmd|command|chars|workdir)["']?\s*:\s*(${LITERAL})(?=\s*[,}])|(${ANY_STRING})`,
  'g',
);
/** Longer scripts are not looked into. */
const LONGEST_SCRIPT = 1_000_000;

function textOfLiteral(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(?:u[\da-fA-F]{4}|[^])/g, (escape) => string(parseJson(`"${escape}"`)) ?? escape.slice(1));
}

/** The calls in a script of Codex's `exec`. One whose command or patch is worked out as the script runs has no input. */
export function operationsOfScript(script: string): Operation[] {
  if (script.length > LONGEST_SCRIPT) return [{ name: 'exec_command', input: undefined }];
  const operations: Operation[] = [];
  const patches: string[] = [];
  for (const [, name, key, value = '', literal] of script.matchAll(SCRIPT_PIECE)) {
    const latest = operations.at(-1);
    if (name) operations.push({ name, input: undefined });
    else if (literal?.includes('*** Begin Patch')) patches.push(textOfLiteral(literal));
    else if (key && latest) latest.input = { ...fields(latest.input), [key]: textOfLiteral(value) };
  }
  for (const each of operations) if (each.name === 'apply_patch') each.input = patches.shift();
  return operations;
}

/** Cline and Roo list a call's files as objects, and Roo's XML as tags inside `args`. */
function pathsIn({ files, args }: Fields): string[] {
  const tagged = (string(args) ?? '').matchAll(/<file>\s*<path>([^<]+)</g);
  return [
    ...list(files).flatMap((file) => string(fields(file).path ?? file) ?? []),
    ...Array.from(tagged, ([, path = '']) => path.trim()),
  ];
}

function operationsIn({ name, input }: ToolUseBlock): Operation[] {
  switch (name) {
    case 'exec':
      return operationsOfScript(string(input) ?? '');
    case 'run_commands':
      return list(fields(input).commands).map((each) => ({
        name: 'execute_command',
        input: { command: string(each) ?? [fields(each).command, ...list(fields(each).args)].map(asText) },
      }));
    case 'read_files':
    case 'read_file':
    case 'apply_diff':
      return pathsIn(fields(input)).map((path) => ({ name: name.replace(/s$/, ''), input: { path } }));
    default:
      return [];
  }
}

/** The calls that one call stands for. For most, that is the call itself. */
export function unbundled(block: ToolUseBlock): ToolUseBlock[] {
  const operations = operationsIn(block);
  return operations.length === 0 ? [block] : operations.map((operation) => ({ ...block, ...operation }));
}
