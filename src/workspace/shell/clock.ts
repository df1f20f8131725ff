import { WORKSPACE_TIME } from '../disk.ts';

interface Alarm {
  atMs: number;
  controller: AbortController;
}

/** Time as one command sees it. It starts at the workspace's time, and only `sleep` moves it. */
export class Clock {
  elapsedMs = 0;
  private readonly alarms = new Set<Alarm>();

  constructor(private readonly beforeSleep?: (elapsedMs: number) => void) {}

  get now(): Date {
    return new Date(WORKSPACE_TIME.getTime() + this.elapsedMs);
  }

  async sleep(ms: number): Promise<void> {
    this.beforeSleep?.(this.elapsedMs);
    const [first] = [...this.alarms].sort((a, b) => a.atMs - b.atMs);
    const wakesAt = this.elapsedMs + ms;
    this.elapsedMs = Math.min(wakesAt, first?.atMs ?? Infinity);
    if (first && wakesAt > first.atMs) first.controller.abort();
  }

  /** Runs `work` with a signal that aborts when it sleeps past `limitMs` from now. */
  async within<Result>(limitMs: number, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const alarm = { atMs: this.elapsedMs + limitMs, controller: new AbortController() };
    this.alarms.add(alarm);
    try {
      return await work(alarm.controller.signal);
    } finally {
      this.alarms.delete(alarm);
    }
  }
}
