<!-- Some coins, drawn one by one while there are few enough to count by eye. -->
<script lang="ts">
  import { range } from 'd3';
  import type { Tone } from '../figure/tone';
  import { countOf, type Pile } from './coins';

  const MOST_DRAWN = 12;

  const { piles, tone = 'blue' }: { piles: Pile[]; tone?: Tone } = $props();
</script>

<ul class="pieces {tone}">
  {#each piles.filter(({ count }) => count > 0) as { coin, count }, place (place)}
    {#if countOf(piles) <= MOST_DRAWN}
      {#each range(count) as index (index)}<li><span>{coin}</span></li>{/each}
    {:else}
      <li class="many"><span>{coin}</span> × {count}</li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    gap: 0.3rem;
    min-height: var(--coin-size, 2.3rem);
    font-family: var(--mono);
  }
  .many {
    margin-right: 0.6rem;
  }
  span {
    display: inline-grid;
    place-items: center;
    min-width: var(--coin-size, 2.3rem);
    height: var(--coin-size, 2.3rem);
    padding-inline: 0.3rem;
    border: 2px solid var(--tone);
    border-radius: 2rem;
    background: var(--tone-soft);
  }
</style>
