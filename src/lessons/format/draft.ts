import type { Problem } from './problem.ts';

/** What `loopscope serve FOLDER` tells the page about the lessons being written. */
export interface DraftStatus {
  /** Changes when what the page should play does. */
  edition: string;
  /** Their files are named from where the command was started. */
  problems: Problem[];
  /** The lessons are being played through, which may find more. */
  isChecking: boolean;
}
