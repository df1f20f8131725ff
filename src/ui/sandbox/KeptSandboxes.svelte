<script lang="ts">
  import { LANGUAGES } from '../../text/languages.ts';
  import { keepWords } from '../keep/words.ts';
  import { preferences } from '../preferences.svelte.ts';
  import { deleteSandbox, listSandboxes } from './shelves.ts';
  import { sandboxWords } from './words.ts';

  const t = $derived(sandboxWords().kept);
  let listing: Awaited<ReturnType<typeof listSandboxes>> = $state.raw({ sandboxes: [] });
  let doomed: string | undefined = $state();

  const refresh = async (): Promise<unknown> => (listing = await listSandboxes());
  const dateOf = (time: number): string =>
    new Date(time).toLocaleString(LANGUAGES[preferences.language].tag, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  refresh();
</script>

{#if listing.trouble}<p class="notice" data-role="error" role="alert">
    {keepWords().trouble[listing.trouble]}
  </p>{/if}
{#if listing.sandboxes.length > 0}
  <h2 class="eyebrow">{t.label}</h2>
  <ul class="panel" aria-label={t.label}>
    {#each listing.sandboxes as { shelf, title, runs, changed } (shelf)}
      <li class="row">
        <a class="clip" href="#/{shelf}">{title ?? t.unreadable}</a>
        <span class="small muted">
          {runs === undefined ? t.onlyInTab : `${t.runs(runs)} · ${dateOf(changed ?? 0)}`}
        </span>
        <button
          class="button small"
          onclick={() => (doomed === shelf ? deleteSandbox(shelf).then(refresh, refresh) : (doomed = shelf))}
        >
          {doomed === shelf ? t.reallyDelete : t.delete}<span class="visually-hidden"> {title}</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0;
  }
  li {
    position: relative;
    padding: 9px 16px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    flex: 1 1 200px;
    font-weight: 600;
  }
</style>
