import type { RunEvent } from '../../log/events.ts';
import { DEFAULT_SETUP } from '../../log/setup.ts';
import type { Model } from '../../loop/ports.ts';
import { spentUsd } from '../../models/cost/spend.ts';
import { cleanBaseUrl, PRESET_IDS, PRESETS, type Endpoint } from '../../models/live/endpoint.ts';
import { containsKey } from '../../models/live/key.ts';
import { prices } from '../cost/prices.svelte.ts';
import { readStored, writeStored } from '../stored.ts';
import { LIVE_VERSION, noteKey } from './secret.svelte.ts';

export interface LiveChoice extends Required<Endpoint> {
  model: string;
  maxLaps: number;
  maxUsd: number;
  keepsKey: boolean;
}

const FIRST_CHOICE: LiveChoice = {
  preset: 'anthropic',
  baseUrl: PRESETS.anthropic.baseUrl,
  model: PRESETS.anthropic.model,
  apiKey: '',
  keepsKey: false,
  maxLaps: DEFAULT_SETUP.maxLaps,
  maxUsd: 1,
};

const positive = (value: unknown): number | undefined =>
  typeof value === 'number' && value > 0 ? value : undefined;

class LiveSettings {
  choice: LiveChoice = $state.raw(FIRST_CHOICE);
  /** The endpoint was last used with a key, so without one it is not ready. */
  private wantsKey: boolean = $state(true);

  constructor() {
    const stored = readStored('live', LIVE_VERSION);
    const preset = PRESET_IDS.find((id) => id === stored.preset);
    const baseUrl = cleanBaseUrl(String(stored.baseUrl));
    if (!preset || !baseUrl || typeof stored.model !== 'string') return;
    const apiKey = typeof stored.apiKey === 'string' ? stored.apiKey : '';
    noteKey(apiKey);
    this.wantsKey = stored.wantsKey !== false;
    this.choice = {
      preset,
      baseUrl,
      model: stored.model,
      apiKey,
      keepsKey: apiKey !== '',
      maxLaps: Math.ceil(positive(stored.maxLaps) ?? FIRST_CHOICE.maxLaps),
      maxUsd: positive(stored.maxUsd) ?? FIRST_CHOICE.maxUsd,
    };
  }

  get isReady(): boolean {
    return this.choice.apiKey !== '' || !this.wantsKey;
  }

  get label(): string {
    return this.choice.model;
  }

  get baseUrl(): string {
    return this.choice.baseUrl;
  }

  get maxLaps(): number {
    return this.choice.maxLaps;
  }

  /** False if the browser would not store it. It then holds for this tab only. */
  choose(choice: LiveChoice): boolean {
    this.choice = { ...choice, keepsKey: choice.keepsKey && choice.apiKey !== '' };
    this.wantsKey = choice.apiKey !== '';
    noteKey(choice.apiKey);
    return this.store();
  }

  forgetKey(): void {
    this.choice = { ...this.choice, apiKey: '', keepsKey: false };
    this.store();
  }

  async model(): Promise<Model> {
    const { liveModel } = await import('../../models/live/model.ts');
    return liveModel(this.choice);
  }

  isOverBudget(events: readonly RunEvent[]): boolean {
    return spentUsd(events, prices.rows) >= this.choice.maxUsd;
  }

  containsKey(text: string): boolean {
    return containsKey(text, this.choice.apiKey);
  }

  /** A kept key shares one record with its base URL, so no other tab can pair it with another. */
  private store(): boolean {
    const { apiKey, keepsKey, ...rest } = this.choice;
    return writeStored('live', LIVE_VERSION, {
      ...rest,
      wantsKey: this.wantsKey,
      ...(keepsKey && { apiKey }),
    });
  }
}

export const live = new LiveSettings();
