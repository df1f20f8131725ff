<script lang="ts">
  import { explainFileError } from '../files/words.ts';
  import PageTitle from '../parts/PageTitle.svelte';
  import Prose from '../parts/Prose.svelte';
  import { dropped } from './dropped.svelte.ts';
  import ProblemList from './ProblemList.svelte';
  import { lessonFilesOf } from './take-drops.ts';
  import { authorWords } from './words.ts';

  const { isGone }: { isGone: boolean } = $props();
  const t = $derived(authorWords().page);
  let isDraggedOver = $state(false);

  async function choose(input: HTMLInputElement): Promise<void> {
    if (input.files?.length) await dropped.open(lessonFilesOf(input.files));
    // So that the same lesson can be chosen again once it is mended.
    input.value = '';
  }
</script>

<PageTitle text={t.title} />
<svelte:window
  ondragover={() => (isDraggedOver = true)}
  ondragleave={() => (isDraggedOver = false)}
  ondrop={() => (isDraggedOver = false)}
/>

<div class="author stack">
  <hgroup>
    <h1>{t.title}</h1>
    <p class="muted">{t.about}</p>
  </hgroup>
  {#if isGone}<p class="notice">{t.gone}</p>{/if}

  <section class={['panel', 'stack', 'drop', { isDraggedOver }]}>
    <h2>{t.play}</h2>
    <p>{t.drop}</p>
    <div class="row">
      {#each [{ accept: '.zip' }, { webkitdirectory: true }] as attributes (attributes)}
        <label class="button">
          {attributes.accept ? t.chooseZip : t.chooseFolder}
          <input
            type="file"
            class="visually-hidden"
            {...attributes}
            onchange={(event) => choose(event.currentTarget)}
          />
        </label>
      {/each}
      <span class="muted" role="status">{dropped.isReading ? t.reading : ''}</span>
    </div>
    {#if dropped.failure}
      <div class="stack" role="alert">
        {#if 'problems' in dropped.failure}
          <h3>{t.cannotPlay(dropped.failure.name)}</h3>
          <ProblemList problems={dropped.failure.problems} />
          <p class="small muted">{t.dropAgain}</p>
        {:else}
          <p class="notice" data-role="error">{t.unreadable} {explainFileError(dropped.failure.error)}</p>
        {/if}
      </div>
    {/if}
  </section>

  <section class="panel stack">
    <h2>{t.write}</h2>
    <dl>
      {#each Object.entries(t.commands) as [command, does] (command)}
        <dt><code>loopscope {command} my-lesson{command === 'build' ? ' -o site' : ''}</code></dt>
        <dd class="muted">{does}</dd>
      {/each}
    </dl>
    <p><Prose text={t.orSave} /></p>
    <p class="small"><a href="lesson.schema.json">{t.schema}</a></p>
  </section>
</div>

<style>
  .author {
    gap: 14px;
    max-width: 760px;
    margin: auto;
    padding-block: 20px;
  }
  h1 {
    font-size: 26px;
  }
  section {
    padding: 18px;
  }
  h2 {
    font-size: 17px;
  }
  h3 {
    font-size: 15px;
    overflow-wrap: anywhere;
  }
  .drop {
    border: 2px dashed var(--line-strong);
  }
  .isDraggedOver {
    border-color: var(--you);
  }
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--you);
  }
  dl {
    display: grid;
    gap: 4px 20px;
  }
  @media (width > 640px) {
    dl {
      grid-template-columns: auto 1fr;
    }
  }
</style>
