import type { Session } from '../player/session.svelte.ts';
import type { ToolDraft } from './tool-draft.ts';

const bySession = new WeakMap<Session, Map<string, ToolDraft>>();

/** What was typed in the tool editor when it closed, by the tool's name, so that a stray Esc loses nothing. */
export function unsavedDrafts(session: Session): Map<string, ToolDraft> {
  const drafts = bySession.get(session) ?? new Map<string, ToolDraft>();
  bySession.set(session, drafts);
  return drafts;
}
