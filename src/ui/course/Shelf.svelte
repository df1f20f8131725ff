<!-- @component A titled group of entries on a reference page. Each child is one entry. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack">
  <h2>{title}</h2>
  <div>{@render children()}</div>
</section>

<style>
  h2 {
    font-size: 18px;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: var(--gap);
  }
  div > :global(*) {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 14px 16px;
  }
</style>
