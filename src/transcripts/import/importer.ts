import type { Fields } from '../json.ts';
import type { Recorder } from './recorder.ts';

/** Is given the records of all the files of one import, in order. */
export interface Parser {
  startFile?(): void;
  record(record: Fields): void;
  /** A record from a file that is no transcript itself. Returns whether it was of use. */
  sidecar?(record: Fields, fileName: string): boolean;
  end?(): void | Promise<void>;
}

export interface Importer {
  name: string;
  flagsErrors: boolean;
  /** Whether this one record settles the format. */
  detect(record: Fields): boolean;
  parse(recorder: Recorder): Parser;
}
