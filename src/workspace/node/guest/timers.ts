import { halt, host, launch, type AnyFunction } from './host.ts';
import { watch } from './rejections.ts';

const MAX_FIRINGS = 50_000;

const waiting = new Map<number, Timer>();
const ticks: (() => unknown)[] = [];
let elapsed = 0;
let lastId = 0;
let firings = 0;

class Timer {
  readonly id = ++lastId;
  due: number;
  keepsAlive = true;

  constructor(
    readonly run: () => unknown,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.due = elapsed + delay;
    waiting.set(this.id, this);
  }

  ref(): this {
    return Object.assign(this, { keepsAlive: true });
  }

  unref(): this {
    return Object.assign(this, { keepsAlive: false });
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

const schedule =
  (repeats: boolean) =>
  (callback: AnyFunction, delay?: number, ...args: unknown[]): Timer =>
    new Timer(() => callback(...args), Math.max(1, Math.trunc(Number(delay)) || 1), repeats);

const clear = (timer: unknown): void => void waiting.delete(Number(timer));

export const timers = {
  setTimeout: schedule(false),
  setInterval: schedule(true),
  setImmediate: (callback: AnyFunction, ...args: unknown[]): Timer =>
    new Timer(() => callback(...args), 0, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export const promises = {
  setTimeout: (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
  setImmediate: (value?: unknown): Promise<unknown> =>
    new Promise((resolve) => timers.setImmediate(resolve, value)),
};

export const uptime = (): number => elapsed;
export const now = (): number => launch.now + elapsed;

export function nextTick(callback: AnyFunction, ...args: unknown[]): void {
  ticks.push(() => callback(...args));
  if (ticks.length === 1) watch(Promise.resolve().then(runTicks));
}

export function runTicks(): void {
  while (ticks.length > 0) watch(ticks.shift()?.());
}

/** Moves the clock to the next timer and runs it. False when no timer keeps the program alive. */
export function fireNextTimer(): boolean {
  const all = [...waiting.values()];
  if (!all.some(({ keepsAlive }) => keepsAlive)) return false;
  if (++firings > MAX_FIRINGS) {
    host(
      'print',
      'stderr',
      `The program was stopped: its timers fired ${MAX_FIRINGS} times. Is an interval never cleared?\n`,
    );
    halt(1);
  }
  const timer = all.reduce((first, other) => (other.due < first.due ? other : first));
  elapsed = timer.due;
  timer.due += timer.delay;
  if (!timer.repeats) clear(timer);
  watch(timer.run());
  runTicks();
  return true;
}

export default timers;
