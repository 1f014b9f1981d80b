<!-- Flip signs by hand, collect the ways found, and compare with the table. -->
<script lang="ts">
  import { range, sum } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { afresh } from '$lib/lesson/afresh';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { solved } from '$lib/lesson/solved.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import type { Puzzle } from '../input';
  import { sweep } from '../methods/sweep';
  import SignBoard from '../SignBoard.svelte';
  import { signed } from '../subsets';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Puzzle>();
  const { nums, target } = $derived(lesson.input);

  /** These signs as an expression, in a list of one, if they reach the target. */
  function hits(signs: boolean[]): string[] {
    const total = sum(nums, (x, index) => (signs[index] ? x : -x));
    return BigInt(total) === target
      ? [
          signed(
            nums,
            range(nums.length).filter((k) => signs[k]),
          ),
        ]
      : [];
  }

  let plus = $derived(
    afresh(
      nums.map(() => true),
      target,
    ),
  );
  let found = $derived(hits(nums.map(() => true)));
  let compared = $derived(afresh(false, lesson.input));
  const run = solved(
    sweep,
    () => lesson.input,
    () => inSight && compared,
  );

  function onflip(signs: boolean[]): void {
    plus = signs;
    found = [...hits(signs).filter((way) => !found.includes(way)), ...found];
  }

  function compare(): void {
    compared = true;
    progress.add(lesson.id, 'activity', 'signs');
  }
</script>

<SignBoard puzzle={lesson.input} {plus} {onflip} />
<div class="row">
  <b aria-live="polite">{t('find.found', { count: found.length })}</b>
  <button onclick={compare}>{t('find.compare')}</button>
</div>
<p aria-live="polite">
  {#if compared && run.trace}
    {const count = $derived(run.trace.answer as bigint)}
    {const missing = $derived(count - BigInt(found.length))}
    <Rich
      text={t.rich(count === 0n ? 'find.none' : missing > 0n ? 'find.more' : 'find.all', {
        count,
        missing,
      })}
    />
    <a href={lesson.fragment('sweep', { step: Infinity, mode: undefined })}>{t('find.table')}</a>
  {/if}
</p>
{#if found.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <ul tabindex="0" aria-label={t('find.found', { count: found.length })}>
    {#each found as way (way)}<li>{way}</li>{/each}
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
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    max-height: 7rem;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  li {
    padding: 0.2rem 0.6rem;
    border-radius: 0.4rem;
    background: var(--good-soft);
    font: 0.85rem var(--mono);
  }
</style>
