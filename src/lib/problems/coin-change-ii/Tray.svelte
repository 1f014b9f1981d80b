<!-- Handfuls side by side, each in a dish of its own. -->
<script lang="ts">
  import type { Pile } from '$lib/families/coins';
  import Handful from '$lib/families/Handful.svelte';
  import type { Tone } from '$lib/figure/tone';
  import { getLanguage } from '$lib/i18n/context';
  import { shorten } from '$lib/i18n/numbers';

  interface Props {
    handfuls: Pile[][];
    /** How many there are in all, if these are only the first. */
    total?: bigint;
    toneOf?(piles: Pile[]): Tone;
    noteOf?(piles: Pile[]): string;
  }

  const { handfuls, total = 0n, toneOf, noteOf }: Props = $props();
  const { t } = getLanguage();
  const more = $derived(total - BigInt(handfuls.length));
</script>

<ul class="pieces">
  {#each handfuls as piles, index (index)}
    <li class="dish">
      {#if piles.length > 0}
        <Handful {piles} tone={toneOf?.(piles)} />
      {:else}
        {t('handfuls.empty')}
      {/if}
      {#if noteOf}<span class="hint">{noteOf(piles)}</span>{/if}
    </li>
  {/each}
  {#if more > 0n}<li class="hint">{t('handfuls.more', { count: shorten(more, 12) })}</li>{/if}
</ul>

<style>
  ul {
    --coin-size: 1.5rem;
    align-items: center;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .dish {
    display: grid;
    gap: 0.2rem;
    justify-items: center;
    padding: 0.25rem 0.4rem;
    border: 1px solid var(--edge);
    border-radius: 0.8rem;
    background: var(--inset);
  }
</style>
