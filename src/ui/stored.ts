import { fieldsOf } from '../log/messages.ts';

/** The fields kept under a key of localStorage. None if storage is blocked, damaged or of another version. */
export function readStored(key: string, version: number): Record<string, unknown> {
  try {
    const fields = fieldsOf(JSON.parse(localStorage.getItem(`loopscope.${key}`) ?? '{}'));
    return fields.version === version ? fields : {};
  } catch {
    return {};
  }
}

/** False if storage is full or blocked. */
export function writeStored(key: string, version: number, fields: object): boolean {
  try {
    localStorage.setItem(`loopscope.${key}`, JSON.stringify({ ...fields, version }));
    return true;
  } catch {
    return false;
  }
}
