<script lang="ts">
  import type { Problem } from '../../lessons/format/problem.ts';

  const { problems }: { problems: readonly Problem[] } = $props();
</script>

<ul class="stack" lang="en">
  {#each problems as { file, line, message }, index (index)}
    <li class="notice" data-role="error"><code>{file}:{line}</code> {message}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  code {
    margin-right: 4px;
    color: var(--role);
    font-weight: 600;
  }
</style>
