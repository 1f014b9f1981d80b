<!-- Pay the amount by hand, then see it beside greedy and the best. -->
<script lang="ts">
  import CoinButton from '$lib/families/CoinButton.svelte';
  import { type Bill, countOf, fitting, worthOf } from '$lib/families/coins';
  import Handful from '$lib/families/Handful.svelte';
  import Puzzle from '$lib/families/Puzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import { walkBack } from '$lib/recurrence/walk';
  import { Moment } from '$lib/trace/moment';
  import { greedyPiles, pilesOf } from '../piles';
  import { fewest, table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Bill>();
  const { input } = $derived(lesson);
  const { coins, amount } = $derived(input);
  const run = liveTrace(
    table.run,
    () => input,
    () => inSight,
  );

  /** A count that makes sense, whatever was typed in a field or in the address. */
  const within = (count: number): number => Math.max(0, Math.min(Math.floor(count) || 0, amount));
  const counts = $derived((lesson.notes['pay.counts'] ?? '').split(',').map(Number));
  const piles = $derived(coins.map((coin, index) => ({ coin, count: within(counts[index]) })));
  const owed = $derived(amount - worthOf(piles));

  const best = $derived(
    run.trace &&
      pilesOf(
        walkBack(fewest(input), table.reader(input, new Moment(run.trace, run.trace.length))),
      ),
  );
  const outcome = $derived.by(() => {
    if (owed < 0) return 'over';
    if (owed > 0) return fitting(coins, owed).length > 0 ? 'owed' : 'stuck';
    return !best ? 'paid' : countOf(piles) > countOf(best) ? 'more' : 'best';
  });

  function setCount(index: number, count: number): void {
    const changed = piles.map((pile) => pile.count).with(index, within(count));
    lesson.note({ 'pay.counts': changed.join(',') });
    if (owed === 0) progress.add(lesson.id, 'activity', 'pay');
  }
</script>

<Puzzle name="pay" moves="pay.counts">
  <div class="row purse">
    {#each piles as { coin, count }, index (coin)}
      <div class="pile">
        <div class="coin">
          <CoinButton
            {coin}
            label={t('pay.add', { coin })}
            onclick={() => setCount(index, count + 1)}
          />
        </div>
        <button aria-label={t('pay.remove', { coin })} onclick={() => setCount(index, count - 1)}>
          −
        </button>
        <input
          inputmode="numeric"
          autocomplete="off"
          aria-label={t('pay.count', { coin })}
          value={count}
          onchange={({ currentTarget: field }) => {
            setCount(index, Number(field.value));
            field.value = String(piles[index].count);
          }}
        />
      </div>
    {/each}
  </div>

  <Handful {piles} />
  <p class="said" aria-live="polite">
    <Rich text={t.rich(`pay.${outcome}`, { amount, by: Math.abs(owed), count: countOf(piles) })} />
  </p>

  {#snippet others()}
    {#if best}
      {#each Object.entries({ greedy: greedyPiles(input), fewest: best }) as [way, its] (way)}
        {const left = $derived(amount - worthOf(its))}
        {const key = $derived(`pay.${way}.${left > 0 ? 'fails' : 'pays'}`)}
        <div>
          <p><Rich text={t.rich(key, { amount, left, count: countOf(its) })} /></p>
          <Handful piles={its} />
        </div>
      {/each}
    {/if}
  {/snippet}
</Puzzle>

<style>
  .purse {
    gap: 0.8rem 1rem;
  }
  .pile {
    display: grid;
    grid-template-columns: auto 3.9rem;
    gap: 0.35rem 0.15rem;
  }
  .pile .coin {
    grid-column: 1 / 3;
    justify-self: center;
  }
  .pile :is(button, input) {
    padding-inline: 0.5rem;
    text-align: center;
  }
  .pile input {
    padding-inline: 0;
  }
  p {
    margin: 0 0 0.3rem;
  }
  .said {
    min-height: 3em;
  }
</style>
