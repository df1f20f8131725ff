export const HOME = '/home/learner';
export const PROJECT = `${HOME}/project`;

/** Folders that hold something are implied by their contents; `folder` stands for an empty one. */
export type FileEntry =
  | { kind: 'text'; text: string; executable?: true }
  | { kind: 'binary'; base64: string; executable?: true }
  | { kind: 'link'; target: string }
  | { kind: 'folder' };

/** By absolute path, from the least to the most recently changed. */
export type Files = ReadonlyMap<string, FileEntry>;

/** By absolute path; `null` deletes. */
export type FileChanges = Record<string, FileEntry | null>;

export function textFile(text: string): FileEntry {
  return { kind: 'text', text };
}

export function textAt(files: Files, path: string): string | undefined {
  const entry = files.get(path);
  return entry?.kind === 'text' ? entry.text : undefined;
}

export function applyChanges(files: Files, changes: FileChanges | undefined): Files {
  const entries = Object.entries(changes ?? {});
  if (entries.length === 0) return files;
  const next = new Map(files);
  for (const [path, entry] of entries) {
    next.delete(path);
    if (entry) next.set(path, entry);
  }
  return next;
}

export function changesBetween(before: Files, after: Files): FileChanges {
  const changes: FileChanges = {};
  if (before === after) return changes;
  for (const path of before.keys()) if (!after.has(path)) changes[path] = null;
  for (const [path, entry] of after) if (!sameEntry(before.get(path), entry)) changes[path] = entry;
  return changes;
}

export function sameEntry(a: FileEntry | undefined, b: FileEntry | undefined): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  const [first, second]: Record<string, unknown>[] = [a, b];
  return Object.keys({ ...a, ...b }).every((key) => first?.[key] === second?.[key]);
}

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? '/' : `${folder}/`);
}

/** False where a folder stands, or where the path leads through a file. */
export function canHoldFile(files: Files, path: string): boolean {
  return ![...files].some(([each, { kind }]) =>
    kind === 'folder'
      ? isInside(path, each)
      : each !== path && (isInside(path, each) || isInside(each, path)),
  );
}

/** As a person would write it: relative inside the project, from `~` inside the home folder. */
export function shortPath(path: string): string {
  if (isInside(PROJECT, path)) return path.slice(PROJECT.length + 1) || '.';
  return isInside(HOME, path) ? `~${path.slice(HOME.length)}` : path;
}

/** The absolute form of a path, with `~`, `.` and `..` resolved. Links are not followed. */
export function absolutePath(path: string, cwd: string = PROJECT): string {
  const expanded = path.replace(/^~(?=\/|$)/, HOME);
  const parts: string[] = [];
  for (const part of (expanded.startsWith('/') ? expanded : `${cwd}/${expanded}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

export function textFiles(textByPath: Record<string, string>): Record<string, FileEntry> {
  return Object.fromEntries(
    Object.entries(textByPath).map(([path, text]) => [absolutePath(path), textFile(text)]),
  );
}
