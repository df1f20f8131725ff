import type { Decision, Layer } from '../log/permission.ts';

/** One entry of `permissions.allow`, `.ask` or `.deny`: `Tool` or `Tool(specifier)`. */
export interface Rule {
  text: string;
  list: Decision;
  layer: Layer;
  tool: string;
  /** Absent when the rule covers the whole tool, as `Bash` and `Bash(*)` do. */
  specifier?: string;
}

/** In the order in which they are consulted. */
export const LISTS = ['deny', 'ask', 'allow'] as const;

const FORMER_NAMES = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
]);

/** A malformed rule yields nothing, and so has no effect. */
export function parseRules(texts: readonly unknown[], list: Decision, layer: Layer): Rule[] {
  return texts.flatMap((text) => {
    if (typeof text !== 'string') return [];
    const [, name, specifier] = /^([\w*.-]+)(?:\((.+)\))?$/s.exec(text.trim()) ?? [];
    if (!name) return [];
    const tool = FORMER_NAMES.get(name) ?? name;
    return [{ text, list, layer, tool, specifier: specifier === '*' ? undefined : specifier }];
  });
}

/** `mcp__db` names every tool of that server. An allow rule may use `*` only after a server's name. */
export function namesTool({ tool, list }: Rule, name: string): boolean {
  if (/^mcp__(?!.*(__|\*))/.test(tool)) return name.startsWith(`${tool}__`);
  return list !== 'allow' || /^mcp__[^*]+__/.test(tool) ? fitsPieces(tool.split('*'), name) : tool === name;
}

/** Whether `text` is the pieces in order, with anything between them. It never backtracks, as a regex would. */
export function fitsPieces([first = '', ...middle]: string[], text: string): boolean {
  const last = middle.pop();
  if (last === undefined) return text === first;
  let end = first.length;
  for (const piece of middle) {
    const start = text.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return text.startsWith(first) && text.slice(end).endsWith(last);
}
