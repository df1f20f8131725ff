<!-- @component A file or a diff. It is plain text until the editor is wanted and has loaded. -->
<script lang="ts" module>
  export interface CodeProps {
    path: string;
    text: string;
    /** With it, the view is a diff and cannot be edited. */
    before?: string;
    /** The first and last line to mark. */
    lines?: [number, number];
    onEdit?(path: string, text: string): void;
  }
</script>

<script lang="ts">
  import LoadFailure from '../parts/LoadFailure.svelte';
  import PlainCode from './PlainCode.svelte';

  const { usesEditor, onWantEditor, ...code }: CodeProps & { usesEditor: boolean; onWantEditor?(): void } =
    $props();
  const isDiff = $derived(code.before !== undefined);
  const loadsEditor = $derived(usesEditor);
</script>

{#snippet plain()}<PlainCode {...code} {onWantEditor} />{/snippet}

{#if loadsEditor}
  {#await import('./MonacoView.svelte')}
    {@render plain()}
  {:then { default: MonacoView }}
    {#key `${isDiff} ${code.path}`}<MonacoView {...code} />{/key}
  {:catch}
    <div><LoadFailure />{@render plain()}</div>
  {/await}
{:else}
  {@render plain()}
{/if}
