<!-- @component `#/author` takes a lesson's folder or zip, and `#/author/<id>` plays it. -->
<script lang="ts">
  import AuthorStart from '../authoring/AuthorStart.svelte';
  import { dropped } from '../authoring/dropped.svelte.ts';
  import DroppedLesson from '../authoring/DroppedLesson.svelte';
  import { route } from '../route.svelte.ts';
</script>

{#if dropped.lesson?.id === route().id}
  {#key route()}<DroppedLesson lesson={dropped.lesson} />{/key}
{:else}
  <AuthorStart isGone={route().id !== ''} />
{/if}
