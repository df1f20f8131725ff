<!-- @component Stores a session's runs for as long as it is mounted, and says so when it cannot. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RunEvent } from '../../log/events.ts';
  import { Run } from '../../loop/run.ts';
  import { holdsKey, knownKeys, withoutKeys } from '../live/secret.svelte.ts';
  import Lazy from '../parts/Lazy.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import type { Branch } from '../player/session.svelte.ts';
  import { route } from '../route.svelte.ts';
  import type { Keeper } from './keeper.svelte.ts';
  import { writePlace } from './place.ts';

  const { controller, keeper }: { controller: Controller; keeper: Keeper } = $props();
  const loadNotices = (): Promise<typeof import('./KeepNotices.svelte')> => import('./KeepNotices.svelte');
  const session = $derived(controller.session);
  const opened = route();

  /** Events known to hold no key. Each new key empties it. */
  const clean = $derived(knownKeys() && new WeakSet<RunEvent>());
  const isClean = ({ run }: Branch): boolean =>
    run.events.every((event) => clean.has(event) || (!holdsKey(event) && clean.add(event)));

  /** A file may have held the key before it was entered. Storing waits for this. */
  async function removeKeys(): Promise<void> {
    session.branches = session.branches.map((branch) =>
      isClean(branch) ? branch : { ...branch, run: Run.restore(withoutKeys(branch.run.events)) },
    );
  }

  $effect(() => {
    const { branches } = session;
    if (branches.every(isClean)) untrack(() => keeper.save(branches));
    else untrack(() => controller.inTurn(removeKeys));
  });

  $effect(() => {
    const { driver, harnessByHand } = controller;
    const run = keeper.storedId(session.branch);
    if (driver === 'live') session.wasLive = false;
    if (route() === opened) writePlace({ shelf: keeper.shelf, run, driver, harnessByHand });
  });
</script>

{#if keeper.trouble || keeper.unreadable || session.wasLive}
  <Lazy load={loadNotices} props={{ controller, keeper }} />
{/if}
