<!-- @component Something outside the run that went wrong. -->
<script lang="ts">
  import LoadFailure from '../parts/LoadFailure.svelte';
  import type { Controller } from '../player/controller.svelte.ts';
  import { words } from '../words.ts';

  const { controller }: { controller: Controller } = $props();
</script>

{#if controller.trouble === words().app.loadFailed}
  <LoadFailure />
{:else if controller.trouble}
  <p class="notice" data-role="error" role="alert">
    {controller.trouble}
    <button class="button small" onclick={() => (controller.trouble = undefined)}>{words().app.close}</button>
  </p>
{/if}
