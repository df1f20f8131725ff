import type { Rolldown } from 'vite';
import { LANGUAGE_CODES } from '../src/text/languages.ts';

type Group = Rolldown.CodeSplittingGroup;

/**
 * WebKit runs a worker's entry a second time when a chunk imports it. So the code that an entry starts with goes
 * into a chunk of its own, and nothing needs the entry.
 */
const START: Group = {
  name: (id, context) => {
    const module = context.getModuleInfo(id);
    const isPageScript = module?.importers.some((importer) => importer.endsWith('.html'));
    return module?.isEntry || isPageScript ? null : 'start';
  },
  debugName: 'start',
  tags: ['$initial'],
};

const wordGroups = (language: string): Group[] => [
  { name: `core-${language}`, test: `/text/${language}/core\\.ts$` },
  // Some features load these in every language.
  { name: `shared-${language}`, test: `/text/${language}/(?:author|files|glossary|rules)\\.ts$` },
  { name: `all-${language}`, test: `/text/${language}/all\\.ts$` },
];

/**
 * Left alone, the bundler makes a file of each set of modules that the same pages share, and the replay page needs
 * over fifty. A group holds the modules that it names with all that they import, less what an earlier group holds.
 */
const PAGE_GROUPS: Group[] = [
  ...LANGUAGE_CODES.flatMap(wordGroups),
  { name: 'panels', test: /\/EvidencePanel\.svelte$/ },
  { name: 'workbench', test: /\/(?:Player|Dialog|StepSummary|TaughtIn)\.svelte$/ },
  { name: 'comlink', test: /\/node_modules\/comlink\// },
  { name: 'Replay', test: /\/ui\/pages\/Replay\.svelte$/ },
  { name: 'transcript', test: /\/(?:OpenedTranscript\.svelte|transcript-session\.ts)$/ },
];

const splitInto = (...groups: Group[]): Rolldown.RolldownOptions => ({
  output: { codeSplitting: { groups } },
});

export const WORKER_CHUNKS = splitInto(START);
export const PAGE_CHUNKS = splitInto(START, ...PAGE_GROUPS);
