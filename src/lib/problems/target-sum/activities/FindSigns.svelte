<!-- Flip signs by hand, collect the ways found, and learn how many there are. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { solved } from '$lib/lesson/solved.svelte';
  import { resetOn } from '$lib/ui/reset-on';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import type { Puzzle } from '../input';
  import { sweep } from '../recurrence';
  import SignBoard from '../SignBoard.svelte';
  import { fits, plusIndexes, reaches, type Signs } from '../signs';
  import { signed } from '../subsets';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Puzzle>();
  const { input, notes } = $derived(lesson);

  const start = $derived('p'.repeat(input.nums.length));
  const flipped = $derived(fits(notes['find.signs'], input) ? notes['find.signs'] : undefined);
  const found = $derived(
    [...new Set([...(notes['find.found'] ?? '').split(','), start])].filter(
      (signs) => fits(signs, input) && reaches(signs, input),
    ),
  );

  let compared = $derived(resetOn(false, input));
  const run = solved(sweep, () => inSight && (compared || Boolean(flipped && found.length)));
  const count = $derived(run.trace?.answer as bigint | undefined);
  const finished = $derived(compared || (flipped && count === BigInt(found.length)));

  $effect(() => {
    if (finished) untrack(() => progress.add(lesson.id, 'activity', 'signs'));
  });

  function onflip(signs: Signs): void {
    const isNew = reaches(signs, input) && !found.includes(signs);
    lesson.note({ 'find.signs': signs, 'find.found': (isNew ? [signs, ...found] : found).join() });
  }
</script>

<SignBoard puzzle={input} signs={flipped ?? start} {onflip} />
<div class="row">
  <b aria-live="polite">{t('find.found', { count: found.length })}</b>
  <button onclick={() => (compared = true)}>{t('find.compare')}</button>
</div>
<p aria-live="polite">
  {#if finished && count !== undefined}
    {const missing = $derived(count - BigInt(found.length))}
    <Rich
      text={t.rich(count === 0n ? 'find.none' : missing > 0n ? 'find.more' : 'find.all', {
        count,
        missing,
      })}
    />
    <a href={lesson.linkTo('sweep', { step: Infinity })}>{t('find.table')}</a>
  {/if}
</p>
{#if found.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <ul class="pieces shelf" tabindex="0" aria-label={t('find.found', { count: found.length })}>
    {#each found as way (way)}<li>{signed(input.nums, plusIndexes(way))}</li>{/each}
  </ul>
{/if}

<style>
  .row {
    justify-content: space-between;
    margin-top: 0.75rem;
  }
  p {
    margin: 0.4rem 0;
    overflow-wrap: anywhere;
  }
  ul {
    --shelf-height: 7rem;
  }
  li {
    padding: 0.2rem 0.6rem;
    border-radius: 0.4rem;
    background: var(--good-soft);
    font: 0.85rem var(--mono);
  }
</style>
