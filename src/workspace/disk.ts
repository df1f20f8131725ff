import { Buffer } from 'node:buffer';
import { Volume } from 'memfs';
import { dirname } from 'pathe';
import { entryFromBytes } from '../log/bytes.ts';
import { changesBetween, PROJECT, type FileChanges, type FileEntry, type Files } from '../log/files.ts';

/** Folders that every workspace has, and that the log therefore leaves out while they are empty. */
const STANDARD_FOLDERS = [PROJECT, '/tmp'];

/** The workspace's clock stands still, so that a fork prints the same dates as the run it came from. */
export const WORKSPACE_TIME = new Date('2026-01-05T09:00:00Z');

/** One memfs volume, kept equal to the files that the log describes. */
export class Disk {
  readonly volume = new Volume();
  private known = new Map<string, FileEntry>();

  /** The files as of the last `apply`, from the least to the most recently changed. */
  get files(): Files {
    return this.known;
  }

  /** Makes the volume hold exactly `files`. */
  apply(files: Files): void {
    const changes = changesBetween(this.known, files);
    for (const path of Object.keys(changes)) if (this.known.has(path)) this.remove(path);
    for (const folder of STANDARD_FOLDERS) this.volume.mkdirSync(folder, { recursive: true });
    for (const [path, entry] of files) if (changes[path] || entry.kind === 'folder') this.write(path, entry);
    this.known = new Map(files);
    this.stopClock('/');
  }

  /** What has happened to the volume since the last `apply` or `collectChanges`. */
  collectChanges(): FileChanges {
    const found = new Map<string, FileEntry>();
    this.scan('/', found);
    const changes = changesBetween(this.known, found);
    this.known = found;
    // Sorted, because the order in which memfs lists a folder depends on its past.
    return Object.fromEntries(Object.entries(changes).sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  private write(path: string, entry: FileEntry): void {
    this.volume.mkdirSync(entry.kind === 'folder' ? path : dirname(path), { recursive: true });
    if (entry.kind === 'folder') return;
    if (entry.kind === 'link') return this.volume.symlinkSync(entry.target, path);
    const bytes = entry.kind === 'text' ? Buffer.from(entry.text) : Buffer.from(entry.base64, 'base64');
    this.volume.writeFileSync(path, bytes, { mode: entry.executable ? 0o755 : 0o644 });
  }

  private remove(path: string): void {
    if (this.known.get(path)?.kind === 'folder') this.volume.rmdirSync(path);
    else this.volume.unlinkSync(path);
    for (
      let folder = dirname(path);
      folder !== '/' && this.list(folder).length === 0;
      folder = dirname(folder)
    ) {
      this.volume.rmdirSync(folder);
    }
  }

  private list(folder: string): string[] {
    return this.volume.readdirSync(folder).map((name) => `${folder === '/' ? '' : folder}/${String(name)}`);
  }

  private stopClock(path: string): void {
    const stats = this.volume.lstatSync(path);
    if (stats.isSymbolicLink()) return;
    this.volume.utimesSync(path, WORKSPACE_TIME, WORKSPACE_TIME);
    if (stats.isDirectory()) for (const child of this.list(path)) this.stopClock(child);
  }

  private scan(path: string, found: Map<string, FileEntry>): void {
    const stats = this.volume.lstatSync(path);
    if (stats.isSymbolicLink()) {
      found.set(path, { kind: 'link', target: String(this.volume.readlinkSync(path)) });
      return;
    }
    // The log keeps no mode but "executable", so others must not outlive the job either.
    const executable = (Number(stats.mode) & 0o100) !== 0;
    this.volume.chmodSync(path, stats.isDirectory() || executable ? 0o755 : 0o644);
    if (stats.isDirectory()) {
      const children = this.list(path);
      if (children.length === 0 && !STANDARD_FOLDERS.includes(path)) found.set(path, { kind: 'folder' });
      for (const child of children) this.scan(child, found);
    } else {
      found.set(path, entryFromBytes(this.volume.readFileSync(path) as Uint8Array, executable));
    }
  }
}
