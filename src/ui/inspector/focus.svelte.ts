import { changedPaths } from '../../lessons/explain.ts';
import type { Tab } from '../../lessons/lesson.ts';
import { callsIn } from '../../lessons/matcher.ts';
import { noteAt } from '../../lessons/notes.ts';
import type { RunEvent } from '../../log/events.ts';
import { absolutePath } from '../../log/files.ts';
import { fieldsOf } from '../../log/messages.ts';
import type { Controller } from '../player/controller.svelte.ts';
import type { Session } from '../player/session.svelte.ts';

/** Which tab and file the inspector shows: what the learner chose on this step or pinned, else what the step is about. */
export class InspectorFocus {
  pinned?: Tab = $state();
  /** The learner has asked for a file, so the editor is worth its download. */
  wantsEditor: boolean = $state(false);
  /** `isHeld` carries it over a step that was already under way, so that an open editor is not taken away. */
  private choice?: { event: RunEvent; tab: Tab; path?: string; isHeld: boolean } = $state.raw();

  constructor(private readonly controller: Controller) {}

  private get session(): Session {
    return this.controller.session;
  }

  get tab(): Tab {
    const { lesson, run, event } = this.session;
    const wanted = this.pinned ?? this.chosen?.tab ?? noteAt(lesson, run, event.seq)?.tab ?? this.tabOfStep();
    return lesson.show.tabs.includes(wanted) || this.chosen ? wanted : (lesson.show.tabs[0] as Tab);
  }

  get path(): string | undefined {
    if (this.choice?.isHeld) return this.choice.path;
    const { lesson, state } = this.session;
    const concerned = this.session.latest(
      (event) => !!pathOf(event, this.session) || event === this.choice?.event,
    );
    const path =
      concerned === this.choice?.event && this.choice?.path
        ? this.choice.path
        : concerned && pathOf(concerned, this.session);
    return (
      path ??
      (lesson.file
        ? absolutePath(lesson.file)
        : [...state.files.keys()].find((each) => !each.includes('/.git/')))
    );
  }

  openTab(tab: Tab, path: string | undefined = this.path): void {
    const choice = { event: this.session.event, tab, path, isHeld: tab === 'file' && this.controller.busy };
    this.choice = choice;
    this.pinned &&= tab;
    if (tab !== 'file') return;
    this.wantsEditor = true;
    void this.controller.pause().then(() => {
      if (choice.isHeld && this.choice === choice)
        this.choice = { ...choice, event: this.session.event, isHeld: false };
    });
  }

  openFile(path: string): void {
    this.openTab('file', path);
  }

  private get chosen(): InspectorFocus['choice'] {
    return this.choice?.isHeld || this.choice?.event === this.session.event ? this.choice : undefined;
  }

  private tabOfStep(): Tab {
    const { event, state, lesson } = this.session;
    const [call] = callsIn(event, state);
    const isFileStep =
      !!pathOf(event, this.session) &&
      (event.type === 'tool_ran'
        ? !event.outcome.isError
        : event.type === 'files_edited' || ['Edit', 'Write'].includes(call?.use.name ?? ''));
    if (event.type === 'run_started') return lesson.file ? 'file' : 'messages';
    if (event.type === 'request_sent') return this.controller.driver === 'human' ? 'messages' : 'request';
    if (event.type === 'mcp_connected' || event.type === 'call_checked' || call?.outcome?.details?.rpc)
      return event.type === 'results_sent' ? 'messages' : 'tools';
    if (event.type === 'setup_changed') return event.setup.mode ? 'rules' : 'tools';
    if (
      event.type === 'hooks_ran' ||
      (event.type === 'permission_decided' && event.verdict.reason.kind === 'rule')
    )
      return 'rules';
    return isFileStep ? 'file' : 'messages';
  }
}

function pathOf(event: RunEvent, { run }: Session): string | undefined {
  const [changed] = changedPaths('changes' in event ? event.changes : undefined);
  if (changed || event.phase !== 'harness') return changed;
  const state = run.stateAt(event.seq);
  const { file_path } = fieldsOf(callsIn(event, state)[0]?.input);
  return typeof file_path === 'string' ? absolutePath(file_path, state.cwd) : undefined;
}
