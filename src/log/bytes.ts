import type { FileEntry } from './files.ts';

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Text where the bytes are UTF-8 without a NUL, else binary. Either way `bytesOf` gives the same bytes back. */
export function entryFromBytes(bytes: Uint8Array, executable: boolean = false): FileEntry {
  const mode = executable ? { executable } : {};
  try {
    if (!bytes.includes(0)) return { kind: 'text', text: strictUtf8.decode(bytes), ...mode };
  } catch {
    // Not UTF-8.
  }
  return {
    kind: 'binary',
    base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
    ...mode,
  };
}

export function bytesOf(entry: Extract<FileEntry, { kind: 'text' | 'binary' }>): Uint8Array {
  return entry.kind === 'text'
    ? new TextEncoder().encode(entry.text)
    : Uint8Array.from(atob(entry.base64), (character) => character.charCodeAt(0));
}
