import type { ApiTool } from './messages.ts';
import type { Flags, Mode } from './permission.ts';

/** A page of a lesson's canned web. Nothing is ever fetched. */
export interface WebPage {
  url: string;
  title: string;
  body: string;
  contentType?: string;
  status?: number;
  redirectTo?: string;
}

/** A tool written by the learner. `code` is a JavaScript module whose default export takes the input. */
export interface CustomTool extends ApiTool {
  code: string;
}

/** How the harness was launched. Settings are not here: they are files in the workspace. */
export interface Setup {
  /** Without it, the settings' `defaultMode` applies. */
  mode?: Mode;
  flags: Flags;
  /** The most requests that one prompt may cause. */
  maxLaps: number;
  web: WebPage[];
  customTools: CustomTool[];
}

export const DEFAULT_SETUP: Setup = { flags: {}, maxLaps: 25, web: [], customTools: [] };
