import type { RunEvent } from '../../log/events.ts';
import { tellingOf, type Telling } from '../guide/telling.ts';
import type { Controller } from '../player/controller.svelte.ts';
import type { StepKeys } from '../player/keys.ts';

const BEATS = ['told', 'asked', 'revealed'] as const;
export type Beat = (typeof BEATS)[number];

/** A run as a talk. A step with a prediction takes three clicks: the explanation, the question, its answer. */
export class Talk {
  readonly telling: Telling;
  readonly keys: StepKeys;
  private reached?: { event: RunEvent; clicks: number } = $state.raw();

  constructor(
    readonly controller: Controller,
    stepKeys: StepKeys,
  ) {
    this.telling = $derived(tellingOf(controller));
    this.keys = {
      ...stepKeys,
      next: () => this.click(1) || stepKeys.next(),
      back: () => this.click(-1) || stepKeys.back(),
    };
  }

  get beat(): Beat {
    return BEATS[this.clicks] as Beat;
  }

  private get clicks(): number {
    return this.reached?.event === this.controller.session.event ? this.reached.clicks : 0;
  }

  private click(by: 1 | -1): boolean {
    const clicks = this.clicks + by;
    const staysOnStep = !!this.telling.prediction && clicks in BEATS;
    this.controller.playing = false;
    this.reached = staysOnStep ? { event: this.controller.session.event, clicks } : undefined;
    return staysOnStep;
  }
}
