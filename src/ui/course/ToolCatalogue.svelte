<!-- @component The built-in tools, read from the registry that the lessons use. -->
<script lang="ts">
  import { own } from '../../models/scripted/script.ts';
  import { createRegistry } from '../../tools/registry.ts';
  import { inspectorWords } from '../inspector/inspector-words.ts';
  import JsonView from '../inspector/JsonView.svelte';
  import Prose from '../parts/Prose.svelte';
  import { catalogueOf } from './catalogue.ts';
  import { courseWords } from './course-words.ts';
  import Shelf from './Shelf.svelte';

  const RISK_DOTS = { low: '●○○', medium: '●●○', high: '●●●' };
  const entries = catalogueOf(createRegistry({ mcpServers: [], customTools: [] }));
  const t = $derived(courseWords().tools);
</script>

<div class="stack">
  <h1>{t.title}</h1>
  <p class="lead">{t.intro}</p>
  <p class="small muted"><Prose text="{t.caveat} {t.optional}" /></p>
</div>

{#each Object.entries(inspectorWords().tools.categories) as [category, title] (category)}
  {const tools = entries.filter((entry) => entry.category === category)}
  {#if tools.length > 0}
    <Shelf {title}>
      {#each tools as { sent, risk, asks, fields } (sent.name)}
        <article class="panel" aria-label={sent.name}>
          <h3 class="mono">{sent.name}</h3>
          <p class="row small">
            <span class={['fact', risk]}>
              <span aria-hidden="true">{RISK_DOTS[risk]}</span>
              {t.risks[risk]}
            </span>
            <span class="fact">{t.asks[asks]}</span>
          </p>
          <p><Prose text={own(t.lines, sent.name) ?? sent.description} /></p>
          <p class="row small fields">
            <span class="muted">{t.inputs}</span>
            {#each fields as { name, isRequired } (name)}
              <code class={{ muted: !isRequired }}>{name}{isRequired ? '' : '?'}</code>
            {:else}
              {t.noInput}
            {/each}
          </p>
          <details>
            <summary class="small">{t.sent}</summary>
            <div lang="en"><JsonView value={sent} /></div>
          </details>
        </article>
      {/each}
    </Shelf>
  {/if}
{/each}

<style>
  h3 {
    font-size: 16px;
  }
  .fact {
    padding: 1px 8px;
    border-radius: 6px;
    background: var(--sunken);
  }
  .high {
    color: var(--error);
    font-weight: 600;
  }
  .fields {
    gap: 0 10px;
  }
  code {
    font-size: 1em;
  }
  summary {
    padding: 3px 0;
    color: var(--you);
  }
  details div {
    margin-top: 4px;
    border-radius: 8px;
    background: var(--sunken);
  }
</style>
