import { preferred } from '../lessons/lesson.ts';
import { noteAt } from '../lessons/notes.ts';
import { play, walkOf } from '../lessons/play.ts';
import type { Run } from '../loop/run.ts';
import { own } from '../models/scripted/script.ts';
import type { Language } from '../text/languages.ts';
import type { PlayerData } from '../transcripts/player-file.ts';
import { transcriptOfRun } from '../transcripts/run/from-run.ts';
import { findLessons, loadLesson } from './lesson-folders.ts';
import { BUNDLED_LESSONS } from './package-paths.ts';
import { threadWorkspace } from './workspace.ts';

/** Runs a lesson's prompts with its scripted model. The lesson's notes become notes on the steps. */
export async function lessonTranscript(name: string, language: Language): Promise<PlayerData> {
  const [folder = name] = findLessons(name, BUNDLED_LESSONS);
  const lesson = loadLesson(folder);
  const text = preferred(lesson.texts, language);
  const workspace = threadWorkspace();
  const runs = await play(walkOf(lesson), { lesson, language, workspace }).finally(() => workspace.close());
  const run = runs.at(-1) as Run;
  const transcript = transcriptOfRun(run.events, text.title);

  // One event can be several steps, and its note goes to the last of them.
  const lastStepOfEvent = new Map(transcript.steps.map(({ line = 0, seq }) => [line, seq]));
  const notes: PlayerData['notes'] = {};
  for (const [event, seq] of lastStepOfEvent) {
    const note = own(text.notes, noteAt(lesson, run, event)?.id);
    if (note) notes[seq] = [note.headline && `**${note.headline}**`, note.body].filter(Boolean).join('\n\n');
  }
  return { transcript, notes };
}
