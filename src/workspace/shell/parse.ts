import { Bash } from 'just-bash/browser';
import { HOME } from '../../log/files.ts';
import type { Pipeline, Redirection, Script, Statement, Word as WordNode } from './syntax.ts';

export interface Word {
  /** With its quotes, much as it was typed. */
  source: string;
  /** What the program receives, as far as the text tells. */
  value: string;
  /** The value is settled only when the command runs: wholly (`$x`), or within quoted text (`"a $x"`). */
  expands?: 'wholly' | 'in_text';
  isGlob?: true;
}

export interface Redirect {
  kind: 'read' | 'edit';
  operator: string;
  target: Word;
}

/** One program with its arguments. The redirects of a loop or a group come as a command without words. */
export interface SimpleCommand {
  assignments: { name: string; source: string }[];
  words: Word[];
  redirects: Redirect[];
  /** No later command runs unless this one has run, in the same shell. */
  leads: boolean;
}

export interface ParsedCommand {
  /** Every command, however deeply nested, in the order in which they would start. */
  commands: SimpleCommand[];
  /** Why `commands` may not be the whole story. */
  unclear?: 'syntax' | 'expansion';
}

type Command = Pipeline['commands'][number];
type Part = WordNode['parts'][number];
type Node = Command | Part | Statement | { type: 'ArithCommandSubst'; command: string };

/** These can run or redefine commands in ways that the tree does not show. */
const OPAQUE_NODES = [
  'FunctionDef',
  'ArithmeticCommand',
  'CStyleFor',
  'ArithVariable',
  'Indirection',
  'Transform',
];

let parser: Bash | undefined;

/** Uses the shell's own parser, so that the gate judges what the shell would run. */
export function parseCommand(text: string): ParsedCommand {
  const parsed: ParsedCommand = { commands: [] };
  try {
    const script = (parser ??= new Bash()).transform(text).ast;
    collect(script, parsed, leadingCommands(script));
  } catch {
    parsed.unclear = 'syntax';
  }
  return parsed;
}

function leadingCommands({ statements }: Script): Set<Command> {
  return new Set(
    statements.flatMap(({ pipelines, operators, background }, index) => {
      if (background || operators.includes('||')) return [];
      return (index === statements.length - 1 ? pipelines : pipelines.slice(0, 1)).flatMap(({ commands }) =>
        commands.length === 1 ? commands : [],
      );
    }),
  );
}

/** Walks every field of every node, so that no kind of nesting can hide a command. */
function collect(value: unknown, parsed: ParsedCommand, leading: Set<Command>): void {
  if (typeof value !== 'object' || value === null) return;
  const node = value as Node;
  if (OPAQUE_NODES.includes(node.type)) parsed.unclear ??= 'expansion';
  // A loop over PATH or the like would change what the commands after it mean.
  if (node.type === 'For' && /^[A-Z_]{2,}$/.test(node.variable)) parsed.unclear ??= 'expansion';
  if (node.type === 'Statement' && node.deferredError) parsed.unclear = 'syntax';
  if (node.type === 'ArithCommandSubst') {
    parsed.commands.push(...parseCommand(node.command).commands);
    parsed.unclear ??= 'expansion';
  }
  if (node.type !== 'SimpleCommand' && 'redirections' in node) {
    const redirects = node.redirections.flatMap(redirectsOf);
    if (redirects.length > 0) parsed.commands.push({ assignments: [], words: [], redirects, leads: false });
  }
  for (const child of Object.values(node)) collect(child, parsed, leading);
  if (node.type !== 'SimpleCommand') return;
  // The parser lets `ls &&` pass, with an empty command at its end.
  if (!node.name && node.assignments.length + node.redirections.length === 0) parsed.unclear = 'syntax';
  parsed.commands.push({
    assignments: node.assignments.map(({ name, value }) => ({
      name,
      source: `${name}=${value ? wordOf(value).source : '(…)'}`,
    })),
    words: (node.name ? [node.name, ...node.args] : []).map(wordOf),
    redirects: node.redirections.flatMap(redirectsOf),
    leads: leading.has(node),
  });
}

/** Only redirects to and from files count: not here-documents, and not `2>&1`. */
function redirectsOf({ operator, target: node }: Redirection): Redirect[] {
  if (node.type === 'HereDoc' || operator === '<<<') return [];
  const target = wordOf(node);
  if (operator.endsWith('&') && /^(\d+-?|-)$/.test(target.value)) return [];
  return [{ kind: operator.includes('>') ? 'edit' : 'read', operator, target }];
}

function wordOf({ parts }: { parts: Part[] }): Word {
  const pieces = parts.map(pieceOf);
  return {
    source: pieces.map(({ source }) => source).join(''),
    value: pieces.map(({ value }) => value).join(''),
    expands: (['wholly', 'in_text'] as const).find((how) => pieces.some(({ expands }) => expands === how)),
    isGlob: pieces.some(({ isGlob }) => isGlob) || undefined,
  };
}

/** `$(cat <<'EOF' … EOF)`, the usual way to pass a commit message, is only text. */
function isQuotedHereDocument(part: Part): boolean {
  if (part.type !== 'CommandSubstitution') return false;
  const [only, ...more] = part.body.statements.flatMap(({ pipelines }) =>
    pipelines.flatMap(({ commands }) => commands),
  );
  if (only?.type !== 'SimpleCommand' || more.length > 0 || only.args.length > 0) return false;
  const isText = only.redirections.every(({ target }) => target.type === 'HereDoc' && target.quoted);
  return isText && only.name !== null && wordOf(only.name).value === 'cat';
}

function pieceOf(part: Part): Word {
  const unknown = (source: string): Word => ({ source, value: source, expands: 'wholly' });
  switch (part.type) {
    case 'Literal':
      return { source: part.value, value: part.value };
    case 'Escaped':
      return { source: `\\${part.value}`, value: part.value };
    case 'SingleQuoted':
      return { source: `'${part.value}'`, value: part.value };
    case 'DoubleQuoted': {
      const { source, value, expands } = wordOf(part);
      const hasText = part.parts.some((each) => each.type === 'Literal' || isQuotedHereDocument(each));
      return { source: `"${source}"`, value, expands: expands && (hasText ? 'in_text' : 'wholly') };
    }
    case 'Glob':
      return { source: part.pattern, value: part.pattern, isGlob: true };
    case 'TildeExpansion':
      return part.user ? unknown(`~${part.user}`) : { source: '~', value: HOME };
    case 'ParameterExpansion':
      if (part.operation) return unknown(`\${${part.parameter}…}`);
      return { ...unknown(`$${part.parameter}`), ...(part.parameter === 'HOME' && { value: HOME }) };
    case 'CommandSubstitution':
      return unknown('$(…)');
    case 'ProcessSubstitution':
      return unknown(part.direction === 'input' ? '<(…)' : '>(…)');
    case 'ArithmeticExpansion':
      return unknown('$((…))');
    case 'BraceExpansion':
      return unknown(
        `{${part.items.map((item) => (item.type === 'Word' ? wordOf(item.word).source : `${item.start}..${item.end}`))}}`,
      );
  }
}
