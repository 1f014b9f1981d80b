<!-- A sign to flip on each number, and the two sets that the signs make. -->
<script lang="ts">
  import { sum } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import { exact, shorten } from '$lib/i18n/numbers';
  import { goalOf } from './goal';
  import type { Puzzle } from './input';
  import type { Signs } from './signs';

  interface Props {
    puzzle: Puzzle;
    signs: Signs;
    onflip: (signs: Signs) => void;
    /** Once the reduction is taught, the two sets have names, and the capacity is drawn. */
    reduced?: boolean;
  }
  const { puzzle, signs, onflip, reduced = false }: Props = $props();
  const { t } = getLanguage();
  const { nums, target } = $derived(puzzle);

  const plus = $derived([...signs].map((sign) => sign === 'p'));
  const total = $derived(sum(nums));
  const sides = $derived(
    [true, false].map((sign) => {
      const members = nums.filter((_, index) => plus[index] === sign);
      return { tone: sign ? 'blue' : 'orange', members, sum: sum(members) };
    }),
  );
  const result = $derived(sides[0].sum - sides[1].sum);
  const hit = $derived(BigInt(result) === target);
  const goal = $derived(reduced && total > 0 ? goalOf(puzzle) : undefined);
</script>

<div class="row shelf" role="group" aria-label={t('signs.label')}>
  {#each nums as x, index (index)}
    <button
      class={['toned on-paper', plus[index] ? 'blue' : 'orange']}
      aria-pressed={plus[index]}
      onclick={() => onflip([...signs].with(index, plus[index] ? 'm' : 'p').join(''))}
    >
      {plus[index] ? '+' : '−'}{x}
    </button>
  {/each}
</div>
<p class={['result', { success: hit }]} aria-live="polite">
  {t(hit ? 'signs.hit' : 'signs.miss', { result, target: shorten(target, 24) })}
</p>

<div class="bar" aria-hidden="true">
  {#each sides as { tone, members } (tone)}
    {#each members.filter(Boolean) as x, index (index)}
      <span class={tone} style:flex-grow={x}>{x / total > 0.05 ? x : ''}</span>
    {/each}
  {/each}
  {#if goal !== undefined}
    <span class={['goal', { late: goal > total / 2 }]} style:left="{(goal / total) * 100}%">
      <b>{t('signs.goal', { goal })}</b>
    </span>
  {/if}
</div>
<p class="sums">
  <span class="blue">
    {t(reduced ? 'signs.plus' : 'signs.added', { sum: exact(sides[0].sum) })}
  </span>
  <span class="orange">
    {t(reduced ? 'signs.minus' : 'signs.taken', { sum: exact(sides[1].sum) })}
  </span>
</p>

<style>
  .shelf {
    --shelf-height: 17.2rem;
    justify-content: center;
  }
  button {
    min-width: 3.3rem;
    border-width: 1.5px;
    min-height: 2.75rem;
    font: 1.15rem/1.2 var(--mono);
  }
  .result {
    margin: 0.6rem 0 0;
    font-size: 1.05rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .bar {
    position: relative;
    display: flex;
    height: 2rem;
    margin-top: 1.7rem;
  }
  .bar > :is(.blue, .orange) {
    flex-basis: 0;
    min-width: 0;
    /* Borders would take room, and 200 of them more than a phone has. */
    box-shadow: inset 0 0 0 1px var(--tone);
    background: var(--tone-soft);
    font-family: var(--mono);
    line-height: 1.9rem;
    text-align: center;
  }
  .goal {
    position: absolute;
    inset-block: -1.3rem -0.25rem;
    border-left: 2px solid var(--ink);
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .goal b {
    position: absolute;
    left: 0.3rem;
  }
  .late b {
    right: 0.4rem;
    left: auto;
  }
  .sums {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    margin: 0.4rem 0;
    font-weight: 600;
  }
  .sums span {
    color: var(--tone);
  }
</style>
