import type { AnyFunction } from './host.ts';

type Name = string | symbol;

export default class EventEmitter {
  static EventEmitter = EventEmitter;

  static once(emitter: EventEmitter, name: Name): Promise<unknown[]> {
    return new Promise((resolve) => emitter.once(name, (...args) => resolve(args)));
  }

  #entries: { name: Name; listener: AnyFunction; once: boolean }[] = [];

  on(name: Name, listener: AnyFunction): this {
    this.#entries.push({ name, listener, once: false });
    return this;
  }

  once(name: Name, listener: AnyFunction): this {
    this.#entries.push({ name, listener, once: true });
    return this;
  }

  off(name: Name, listener: AnyFunction): this {
    const last = this.#entries.findLast((entry) => entry.name === name && entry.listener === listener);
    this.#entries = this.#entries.filter((entry) => entry !== last);
    return this;
  }

  addListener(name: Name, listener: AnyFunction): this {
    return this.on(name, listener);
  }

  removeListener(name: Name, listener: AnyFunction): this {
    return this.off(name, listener);
  }

  removeAllListeners(name?: Name): this {
    this.#entries = this.#entries.filter((entry) => name !== undefined && entry.name !== name);
    return this;
  }

  listenerCount(name: Name): number {
    return this.#entries.filter((entry) => entry.name === name).length;
  }

  emit(name: Name, ...args: unknown[]): boolean {
    const called = this.#entries.filter((entry) => entry.name === name);
    if (name === 'error' && called.length === 0) throw args[0];
    this.#entries = this.#entries.filter((entry) => entry.name !== name || !entry.once);
    for (const { listener } of called) listener.apply(this, args);
    return called.length > 0;
  }
}
