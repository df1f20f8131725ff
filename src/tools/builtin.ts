import { agent } from './agent.ts';
import { askUserQuestion } from './ask-user-question.ts';
import { bash } from './bash.ts';
import type { Tool } from './contract.ts';
import { edit } from './edit.ts';
import { enterPlanMode } from './enter-plan-mode.ts';
import { exitPlanMode } from './exit-plan-mode.ts';
import { glob } from './glob.ts';
import { grep } from './grep.ts';
import { read } from './read.ts';
import { skill } from './skill.ts';
import { taskStop } from './task-stop.ts';
import { todoWrite } from './todo-write.ts';
import { webFetch } from './web-fetch.ts';
import { webSearch } from './web-search.ts';
import { write } from './write.ts';

/** To add a tool, write its file and name it here. */
export const BUILT_IN_TOOLS: readonly Tool[] = [
  read,
  write,
  edit,
  bash,
  glob,
  grep,
  webFetch,
  webSearch,
  agent,
  todoWrite,
  askUserQuestion,
  skill,
  enterPlanMode,
  exitPlanMode,
  taskStop,
];
