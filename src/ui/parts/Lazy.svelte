<!-- @component A component whose code is fetched when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import LoadFailure from './LoadFailure.svelte';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <LoadFailure />
{/await}
