<!-- text1 over text2, with a line between each two letters that are joined. -->
<script lang="ts" module>
  /** How many letters of a word fit on a phone. */
  export const SHOWN = 10;
</script>

<script lang="ts">
  import { visible } from '$lib/families/prefixes';
  import type { Join } from './joins';
  import type { Pair } from './recurrence';

  interface Props {
    pair: Pair;
    joins: Join[];
    /** Whether a letter that is not joined is out of play. Row 0 is text1. */
    isOut(row: number, place: number): boolean;
    /** The place to keep in sight in each word, if it is too long to show whole. */
    focus?: readonly number[];
    /** Makes the letters of text1 buttons. */
    onpick?(place: number): void;
  }
  const { pair, joins, isOut, focus = [0, 0], onpick }: Props = $props();

  const words = $derived([pair.text1, pair.text2]);
  const columns = $derived(Math.min(SHOWN, Math.max(1, pair.text1.length, pair.text2.length)));
  const starts = $derived(
    words.map(({ length }, row) => Math.max(0, Math.min(focus[row] - SHOWN / 2, length - SHOWN))),
  );
  const inSight = (join: Join): boolean =>
    join.some((place, row) => place >= starts[row] && place < starts[row] + SHOWN);
</script>

{#snippet letters(row: number)}
  {const [word, start] = $derived([words[row], starts[row]])}
  <small class="hint">{start > 0 ? '…' : ''}</small>
  <div class="word" role="group" aria-label="text{row + 1}">
    {#each word.slice(start, start + SHOWN) as letter, slot (slot)}
      {const place = $derived(start + slot)}
      {const joined = $derived(joins.some((join) => join[row] === place))}
      {const out = $derived(!joined && isOut(row, place))}
      {const long = $derived(visible(letter).startsWith('U+'))}
      {const look = $derived(['tile', { toned: joined, faded: out, long }])}
      {#if onpick && row === 0}
        <button class={[look, 'on-paper']} aria-pressed={joined} onclick={() => onpick(place)}>
          {visible(letter)}
        </button>
      {:else}
        <span class={look}>{visible(letter)}</span>
      {/if}
    {:else}
      <span class="tile faded">{visible()}</span>
    {/each}
  </div>
  <small class="hint">{word.length > start + SHOWN ? '…' : ''}</small>
{/snippet}

<div class="joins violet" style:--columns={columns}>
  {@render letters(0)}
  <svg viewBox="0 0 {columns} 1" preserveAspectRatio="none" aria-hidden="true">
    {#each joins.filter(inSight) as [top, bottom] (top)}
      <line x1={top - starts[0] + 0.5} y1="0" x2={bottom - starts[1] + 0.5} y2="1" />
    {/each}
  </svg>
  {@render letters(1)}
</div>

<style>
  .joins {
    display: grid;
    grid-template-columns: auto minmax(0, calc(var(--columns) * var(--pitch, 2.6rem))) auto;
    align-items: center;
    justify-content: center;
  }
  .word {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .tile {
    display: grid;
    place-content: center;
    min-width: 0;
    min-height: 0;
    height: calc(var(--pitch, 2.6rem) * 0.8);
    margin-inline: 5%;
    padding: 0;
    overflow: hidden;
    font: 1.1rem var(--mono);
  }
  .long {
    font-size: 0.55rem;
    overflow-wrap: anywhere;
  }
  .toned {
    font-weight: 700;
  }
  svg {
    grid-column: 2;
    width: 100%;
    height: calc(var(--pitch, 2.6rem) * 0.8);
  }
  svg + small {
    grid-column: 1;
  }
  line {
    stroke: var(--tone);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
</style>
