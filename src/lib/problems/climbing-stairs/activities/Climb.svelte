<!-- Climb by hand, collecting ways, and then see which were missed. -->
<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import type { Staircase } from '../recurrence';
  import Stairs from '../Stairs.svelte';
  import { countWays, heightOf, someWays } from '../strides';
  import WayList from '../WayList.svelte';
  import { brief } from '../words';

  const MOST_MISSED = 16;

  const { t } = getLanguage();
  const lesson = getLesson<Staircase>();
  const { n } = $derived(lesson.input);
  const total = $derived(countWays(n));

  // The notes may have been edited by hand, or made on another staircase.
  const noted = (key: string): string[] =>
    (lesson.notes[key] ?? '').split(',').filter((each) => /^[12]+$/.test(each));
  const way = $derived(noted('climb.way').find((each) => heightOf(each) <= n) ?? '');
  const climbs = $derived(noted('climb.found').filter((each) => heightOf(each) === n));
  const found = $derived([...new Set(climbs)]);
  const at = $derived(heightOf(way));
  const left = $derived(total - BigInt(found.length));
  const shown = $derived(lesson.notes['climb.shown'] === String(n));
  const missed = $derived(someWays(n).filter((each) => !found.includes(each)));

  let isRepeat = $state(false);
  const outcome = $derived.by(() => {
    if (left === 0n) return 'all';
    if (at < n) return at === 0 ? 'ground' : 'midway';
    return isRepeat ? 'repeat' : 'top';
  });

  /** From the top, the next stride starts a new climb. */
  const after = (stride: number): string => (at === n ? '' : way) + stride;
  const fits = (stride: number): boolean => heightOf(after(stride)) <= n;

  function take(stride: number): void {
    if (!fits(stride)) return;
    const next = after(stride);
    isRepeat = found.includes(next);
    const isNew = heightOf(next) === n && !isRepeat;
    lesson.note({ 'climb.way': next, 'climb.found': (isNew ? [...found, next] : found).join() });
    if (left === 0n) progress.add(lesson.id, 'activity', 'climb');
  }

  function show(): void {
    lesson.note({ 'climb.shown': String(n) });
    progress.add(lesson.id, 'activity', 'climb');
  }

  const restart = (): void =>
    lesson.note({ 'climb.way': '', 'climb.found': '', 'climb.shown': '' });
</script>

<div class="climb">
  <div class="play">
    <Stairs top={n} {way} large />
    <div class="row">
      {#each [1, 2] as stride (stride)}
        <button
          class={['stride', stride === 1 ? 'blue' : 'orange']}
          aria-disabled={!fits(stride)}
          onclick={() => take(stride)}
        >
          {t('climb.stride', { stride })}
        </button>
      {/each}
      <button aria-disabled={!way} onclick={() => lesson.note({ 'climb.way': way.slice(0, -1) })}>
        {t('climb.back')}
      </button>
    </div>
    <p class="said" aria-live="polite">
      <Rich text={t.rich(`climb.${outcome}`, { n, at, count: found.length })} />
    </p>
  </div>

  <div class="collection">
    <p><Rich text={t.rich('climb.found', { count: found.length })} /></p>
    <WayList top={n} ways={found} />
    <div class="row">
      <button aria-disabled={shown} onclick={show}>{t('climb.show')}</button>
      <button onclick={restart}>{t('climb.restart')}</button>
    </div>
    <div aria-live="polite">
      {#if shown && left > 0n}
        {const ways = $derived(missed.slice(0, MOST_MISSED))}
        <p><Rich text={t.rich('climb.missed', { total: brief(total), left: brief(left) })} /></p>
        <WayList top={n} {ways} more={left - BigInt(ways.length)} />
      {/if}
    </div>
  </div>
</div>

<style>
  .climb {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem 2rem;
    align-items: start;
    max-width: 56rem;
    margin-inline: auto;
  }
  .play,
  .collection {
    display: grid;
    gap: 0.6rem;
  }
  .play :global(svg) {
    height: 13rem;
  }
  .play .row {
    justify-content: center;
  }
  .stride:not([aria-disabled='true']) {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  p {
    margin: 0;
  }
  .said {
    min-height: 3em;
    text-align: center;
  }
</style>
