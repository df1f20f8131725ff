import { parse, type AnyNode, type Program } from 'acorn';
import { full } from 'acorn-walk';
import { transform } from 'sucrase';

export interface Compiled {
  /** JavaScript with every statement on the line that it had in the source. */
  code: string;
  isModule: boolean;
}

type Edit = [start: number, end: number, text: string];

/** `packageType` is the `type` of the closest package.json. Without one, the syntax decides. */
export function compile(source: string, path: string, packageType: unknown): Compiled {
  try {
    const text = source.replace(/^#!/, '//');
    const code = /\.[cm]?ts$/.test(path)
      ? transform(text, { transforms: ['typescript'], disableESTransforms: true }).code
      : text;
    const declared = { m: 'module', c: 'commonjs' }[/\.([cm])[jt]s$/.exec(path)?.[1] ?? ''] ?? packageType;
    const tree = parseAs(declared, code);
    return { code: applyEdits(code, editsOf(tree, path)), isModule: tree.sourceType === 'module' };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const place = loc ? `${path}:${loc.line}` : path;
    throw new SyntaxError(`${message.replace(/ \(\d+:\d+\)$/, '')}\n    at ${place}`, { cause: error });
  }
}

export function toCommonJs(code: string, isTypeScript: boolean = false): string {
  return transform(code, {
    transforms: isTypeScript ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
    preserveDynamicImport: true,
  }).code;
}

function parseAs(type: unknown, code: string): Program {
  const asModule = (): Program => parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  if (type === 'module') return asModule();
  try {
    return parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
  } catch (error) {
    if (type === 'commonjs') throw error;
    return asModule();
  }
}

/**
 * This build of QuickJS neither fills `import.meta` nor reports a rejection that nobody handles. So the places
 * where a promise can be dropped hand it to guest/rejections.ts.
 */
function editsOf(tree: Program, path: string): Edit[] {
  const edits: Edit[] = [];
  const wrap = (node: AnyNode | null | undefined, helper: string): void => {
    if (node) edits.push([node.start, node.start, ` __node.${helper}(`], [node.end, node.end, ')']);
  };
  const watchCall = (node: AnyNode | null | undefined): void => {
    if (node && /^(Call|New|Chain|Import)Expression$/.test(node.type)) wrap(node, 'watch');
  };
  full(tree, (visited) => {
    const node = visited as AnyNode;
    if (node.type === 'ExpressionStatement') watchCall(node.expression);
    else if (node.type === 'VariableDeclarator') watchCall(node.init);
    else if (node.type === 'UnaryExpression' && node.operator === 'void') watchCall(node.argument);
    else if (node.type === 'CallExpression') {
      for (const argument of node.arguments)
        if ('async' in argument && argument.async) wrap(argument, 'watchCalls');
    } else if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      edits.push([node.start, node.end, `__node.meta(${JSON.stringify(path)})`]);
    }
  });
  return edits;
}

function applyEdits(code: string, edits: Edit[]): string {
  let done = 0;
  let result = '';
  for (const [start, end, text] of edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}
