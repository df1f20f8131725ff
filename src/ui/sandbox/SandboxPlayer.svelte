<!-- @component One sandbox. It is made afresh for every link that is followed. -->
<script lang="ts">
  import { download } from '../download.ts';
  import { showStepInAddress } from '../keep/address.ts';
  import { readShelf } from '../keep/database.ts';
  import Keeping from '../keep/Keeping.svelte';
  import { keepWords } from '../keep/words.ts';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Player from '../player/Player.svelte';
  import { route, showInAddress } from '../route.svelte.ts';
  import { openSandbox, type OpenSandbox } from './reopen.ts';
  import SandboxPanel from './SandboxPanel.svelte';
  import { sandboxWords } from './words.ts';

  const opened = route();
  const keeps = opened.options.get('view') !== 'embed';
  const t = $derived(sandboxWords());
  let sandbox: OpenSandbox | undefined = $state.raw();
  let hasFailed = $state(false);

  openSandbox(opened).then(
    (result) => {
      if (keeps && !opened.id && route() === opened)
        showInAddress(result.keeper.shelf, { from: undefined, lang: undefined });
      sandbox = result;
    },
    () => (hasFailed = true),
  );

  $effect(() => {
    if (sandbox?.controller && keeps && route() === opened)
      showStepInAddress(sandbox.keeper.shelf, sandbox.controller.session);
  });

  // With no script, a request waits for the person, who can answer it or hand it to a live model.
  $effect(() => {
    const controller = sandbox?.controller;
    if (controller?.driver !== 'script') return;
    const { lesson, atEnd, event } = controller.session;
    if (lesson.scripts.length === 0 && atEnd && event.position === 'model.writing')
      controller.driver = 'human';
  });

  async function downloadRecords(shelf: string): Promise<void> {
    download('sandbox-records.json', JSON.stringify(await readShelf(shelf)));
  }
</script>

{#if sandbox?.controller}
  {const { controller, keeper } = $derived(sandbox as Required<OpenSandbox>)}
  <Player {controller}>
    {#snippet aside()}<SandboxPanel {controller} />{/snippet}
  </Player>
  {#if keeps}<Keeping {controller} {keeper} />{/if}
{:else if sandbox}
  {const { trouble, sandbox: record, shelf } = $derived(sandbox.keeper)}
  <p class="notice" role="alert">
    {trouble ? keepWords().trouble[trouble] : record ? keepWords().unreadable : t.notHere}
    {#if record}
      <button class="button small" onclick={() => downloadRecords(shelf)}>
        {keepWords().downloadRecords}
      </button>
    {/if}
    <a href="#/sandbox">{t.all}</a>
  </p>
{:else if hasFailed}
  <LoadFailure />
{:else}
  <p class="muted" role="status">{t.opening}</p>
{/if}
