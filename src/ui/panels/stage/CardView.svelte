<!-- @component A card on its way, with its real content. -->
<script lang="ts">
  import type { Card } from '../../../frame/scene.ts';

  interface Props {
    card: Card;
    /** How many lines there is room for. */
    room: number;
    isMarked: boolean;
    onMark?(callId: string | undefined): void;
  }

  const { card, room, isMarked, onMark }: Props = $props();
  const lines = $derived(card.lines.slice(0, room));
</script>

{#snippet content()}
  <strong class="clip">{card.envelope ? `${card.envelope} › ` : ''}{card.title}</strong>
  {#each lines as line, index (index)}
    <span style:--lines={index === 0 ? room - lines.length + 1 : 1}>
      {line}{index === lines.length - 1 && card.lines.length > room ? ' …' : ''}
    </span>
  {/each}
{/snippet}

{#if card.callId && onMark}
  <button
    class={['card', { past: card.isPast }]}
    data-role={card.role}
    aria-pressed={isMarked}
    onclick={() => onMark(isMarked ? undefined : card.callId)}
  >
    {@render content()}
  </button>
{:else}
  <div class={['card', { past: card.isPast }]} data-role={card.role}>{@render content()}</div>
{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 0.3em 0.7em 0.35em;
    border: 0.13em solid var(--role);
    border-left-width: 0.45em;
    border-radius: 0.6em;
    background: var(--panel);
    box-shadow: var(--shadow);
    line-height: 1.3;
  }
  .card[aria-pressed='true'] {
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--role) 45%, transparent);
  }
  .past {
    border: 1px dashed var(--role);
    box-shadow: none;
    color: var(--muted);
  }
  strong {
    color: var(--role);
    font-size: var(--small);
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    font: var(--code) / 1.3 var(--mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    word-break: var(--word-break, normal);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  .past span,
  span:not(:first-of-type) {
    --word-break: break-all;
  }
</style>
