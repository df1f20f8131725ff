import type { Missing } from '../../transcripts/run/continue.ts';
import { firstFew } from '../lists.ts';
import { plural } from '../numbers.ts';

function missing(it: Missing): string {
  switch (it.code) {
    case 'own_harness':
      return 'The sandbox has its own system prompt and tools, and only the files that the log shows in full.';
    case 'partial_files':
      return `Left out, because the log shows only part of them: ${firstFew(it.paths)}`;
    case 'outside_files':
      return `Left out, because they lie outside the project: ${firstFew(it.paths)}`;
    case 'stale_files':
      return `A command or a rewind may have changed these since the log showed them: ${firstFew(it.paths)}`;
    case 'unavailable_tools':
      return `Tools that the sandbox does not offer: ${firstFew(it.names)}`;
    case 'moved':
      return `The project moves from ${it.from} to ${it.to}.`;
    case 'results':
      return `An error stands in for ${plural(it.count, 'missing result')}.`;
    case 'prompts':
      return `A note stands in for ${plural(it.count, 'missing prompt')}.`;
    case 'orphan_results':
      return `Left out: ${plural(it.count, 'result')} without a call.`;
    case 'thinking':
      return `Left out: ${plural(it.count, 'thinking block')}.`;
    case 'images':
      return `Left out: ${plural(it.count, 'image')}.`;
    case 'server_tools':
      return `Left out: ${plural(it.count, 'server tool block')}.`;
  }
}

export default {
  heading: 'Replay a real agent run',
  lead: 'Step through the log of Claude Code, Codex, Gemini CLI or your own agent, with every step explained. It is read in this browser: nothing is uploaded, and nothing in it runs.',
  drop: 'Drop a log or its folder here',
  chooseFiles: 'Choose files',
  chooseFolder: 'Choose a folder',
  limit: (megabytes: number): string => `Or paste its text. Up to ${megabytes} MB.`,
  paste: 'Paste a transcript',
  pasted: 'The pasted text',
  playPasted: 'Replay this text',
  noLog: 'No log at hand?',
  sample: 'Play the sample',
  sampleNote: 'The sample is made up, token counts included. No agent ran it.',
  where: 'Where agents keep their logs',
  places: {
    headless: 'Claude Code, headless',
    own: 'Your own code',
    ownFormats:
      'Anthropic requests and event streams, OpenAI chat messages, ATIF, or a run saved from Loopscope',
    terminal: 'From a terminal',
  },
  whereHint:
    'On Windows, ~ is %USERPROFILE%. In a macOS file dialog, ⌘⇧. shows hidden folders. To see sub-agents, open the session’s file together with the folder of the same name.',
  reading: (name: string): string => `Reading ${name}`,
  progress: (read: number, total: number): string =>
    `${(read / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`,
  cancel: 'Cancel',
  notServed:
    'The command “loopscope open” that gave this address is no longer running. Run it again, or choose the file here.',
  openAnother: 'Open…',
  backTo: (name: string): string => `Back to ${name}`,
  export: 'Export',
  continue: {
    title: 'Continue from here',
    lead: 'This opens the sandbox on the history and the files known at this step. Nothing from the log is run again. What differs:',
    working: 'Gathering the files and the history…',
    open: 'Open the sandbox',
    runTitle: (name: string, seq: number): string => `${name}, from step ${seq}`,
    missing,
  },
  exporting: {
    title: 'Export a player',
    lead: 'One HTML file that plays offline in any browser. What is redacted or out of range is not in the file.',
    range: 'Steps',
    from: 'From step',
    to: 'To step',
    notes: 'Notes on steps',
    noteStep: 'At step',
    noteText: 'Note',
    removeNote: (seq: number): string => `Remove the note at step ${seq}`,
    outOfRange: 'out of range',
    redaction: 'Redaction',
    redact: 'Hide keys, passwords, e-mail addresses and home-folder names',
    keepImages: 'Keep images (no rule can check them)',
    patterns: 'Also hide these regular expressions, one a line',
    notRedacted: 'Redaction is off. Whoever gets the file can read everything in these steps.',
    preview: 'What will be hidden',
    checking: 'Looking for secrets…',
    found: (count: number, found: number): string =>
      `${found > 0 ? `${plural(count, 'value')} will be hidden` : 'Nothing was found to hide'}. Rules miss some secrets, such as a password in a sentence.`,
    imagesLeftOut: (count: number): string => `${plural(count, 'image')} will be left out.`,
    value: 'Value',
    becomes: 'Becomes',
    times: 'Times',
    stays: 'stays as it is',
    stillStands: (count: number): string =>
      `It still stands in ${plural(count, 'other place')}, as ordinary text. To hide those too, add it above.`,
    more: (count: number): string => `and ${count} more`,
    save: 'Save the HTML file',
    saving: 'Writing…',
    saved: (name: string): string => `Saved as ${name}.`,
    noTemplate: 'The player could not be loaded. Check the network and try again.',
  },
};
