import type { FileChanges } from './files.ts';
import type { Mode } from './permission.ts';

/** The cause of an error result, so that the screen can explain it in any language. */
export type Failure =
  | 'unknown_tool'
  | 'unavailable_tool'
  | 'invalid_input'
  | 'denied'
  | 'refused'
  | 'interrupted'
  | 'timeout'
  | 'not_found'
  | 'not_a_file'
  | 'too_large'
  | 'not_read_yet'
  | 'no_match'
  | 'many_matches'
  | 'no_change'
  | 'already_exists'
  | 'bad_pattern'
  | 'exit_code'
  | 'failed';

export interface Todo {
  content: string;
  activeForm: string;
  status: 'pending' | 'in_progress' | 'completed';
}

/** One JSON-RPC message between the harness and an MCP server. */
export interface RpcMessage {
  from: 'harness' | 'server';
  message: unknown;
}

/** For the screen. The model never sees these. */
export interface Details {
  failure?: Failure;
  /** The file that the call was about. */
  path?: string;
  /** The first and last line read. */
  lines?: [number, number];
  /** Files of which the result shows some content. */
  shown?: string[];
  /** The result came from the lesson's canned web. */
  canned?: true;
  rpc?: RpcMessage[];
}

/** What a background command had done after some seconds on the simulated clock. */
export interface TaskFrame {
  atSecond: number;
  changes: FileChanges;
  /** Set on the frame in which the command ends. */
  exitCode?: number;
}

export interface BackgroundTask {
  id: string;
  command: string;
  outputFile: string;
  status: 'running' | 'ended' | 'stopped';
  elapsedSeconds: number;
  /** The frames still to come. */
  frames: TaskFrame[];
}

/** What a call leaves behind in the harness, apart from files. Recorded, so a fork need not run it again. */
export interface Effects {
  cwd?: string;
  /** Files that now count as read, which Edit and Write require. */
  read?: string[];
  mode?: Mode;
  todos?: Todo[];
  /** Adds the task, or replaces the one with its id. */
  task?: BackgroundTask;
  /** Allow rules that last until the turn ends. */
  turnRules?: string[];
}

export interface Outcome {
  /** For the model. */
  content: string;
  isError: boolean;
  details?: Details;
  effects?: Effects;
}

export function failed(failure: Failure, content: string, details: Details = {}): Outcome {
  return { content, isError: true, details: { ...details, failure } };
}
