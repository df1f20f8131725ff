import { launch } from './host.ts';

const MAX_FRAMES = 5;

/** The places in a stack that belong to the program, as `name (file:line)`. Columns shift in compiling. */
export function framesOf(stack: unknown): string[] {
  const frames = [...String(stack).matchAll(/^\s*at (?:(.*?) \()?(\/.*?):(\d+)(?::\d+)?\)?$/gm)].map(
    ([, name, path, line]) =>
      name && !name.startsWith('<') ? `${name} (${path}:${line})` : `${path}:${line}`,
  );
  return [...new Set(frames)].slice(0, MAX_FRAMES).map((frame) => shorten(`    at ${frame}`));
}

function shorten(text: string): string {
  return text.replace(/( {4}at (?:.*\()?)(\/.*)/g, (whole, start, path) =>
    path.startsWith(`${launch.cwd}/`) ? start + path.slice(launch.cwd.length + 1) : whole,
  );
}

export function describeError(error: Error): string {
  const heading = String(error).replace(
    'InternalError: stack overflow',
    'RangeError: Maximum call stack size exceeded',
  );
  return [shorten(heading), ...framesOf(error.stack)].join('\n');
}
