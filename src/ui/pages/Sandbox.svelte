<script lang="ts">
  import { route } from '../route.svelte.ts';
  import SandboxPlayer from '../sandbox/SandboxPlayer.svelte';
  import SandboxStart from '../sandbox/SandboxStart.svelte';
</script>

{#key route()}
  {#if route().id || route().options.has('run')}<SandboxPlayer />{:else}<SandboxStart />{/if}
{/key}
