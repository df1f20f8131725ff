import { explainEvent } from '../../lessons/explain.ts';
import type { Prediction } from '../../lessons/lesson.ts';
import { matches, promptsSent } from '../../lessons/matcher.ts';
import { noteAt, predictionAt } from '../../lessons/notes.ts';
import { own } from '../../models/scripted/script.ts';
import type { Controller } from '../player/controller.svelte.ts';
import type { Session } from '../player/session.svelte.ts';
import { words } from '../words.ts';

/** All that is said about the step on screen. */
export interface Telling {
  headline: string;
  body: string;
  prediction?: Prediction;
  speakerNote?: string;
}

export function tellingOf({ session, driver, harnessByHand, move }: Controller): Telling {
  const { lesson, run, text, event, state, branch } = session;
  const t = words().app.guide;
  const isWatching = driver !== 'human' && !harnessByHand;
  const noteId = isWatching || event.type !== 'request_sent' ? noteAt(lesson, run, event.seq)?.id : undefined;
  const note = own(text.notes, noteId);
  const asks = isWatching && branch.cause === 'original';

  const paragraphs = (): readonly string[] => {
    if (move === 'reply') return t.yourReply;
    if (text.takeaway && !note && endsWalk(session)) return [t.takeaway, text.takeaway];
    if (note?.headline) return [note.headline, note.body];
    return [...explainEvent(event, state, words()), note?.body ?? ''];
  };
  const [headline = '', ...body] = paragraphs();
  return {
    headline,
    body: body.join('\n\n'),
    prediction: asks ? own(text.predictions, predictionAt(lesson, run, event.seq)) : undefined,
    speakerNote: own(text.speakerNotes, noteId),
  };
}

/** The last of the lesson's prompts has ended as its script meant it to. */
export function endsWalk({ hasEnded, lesson, run, event }: Session): boolean {
  return (
    hasEnded &&
    promptsSent(run, event.seq) === lesson.walk.length &&
    matches({ reason: ['answered', 'compacted'], driver: ['script'], offScript: false }, run, event.seq)
  );
}
