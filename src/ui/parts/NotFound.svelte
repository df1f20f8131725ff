<script lang="ts">
  import { words } from '../words.ts';
  import PageTitle from './PageTitle.svelte';

  const { text: given }: { text?: string } = $props();
  const text = $derived(given ?? words().app.noPage);
</script>

<PageTitle {text} />
<p class="notice">{text} <a href="#/">{words().app.toFirstLesson}</a></p>
