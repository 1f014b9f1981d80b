<!-- Climb by hand, collecting ways, and then see which were missed. -->
<script lang="ts">
  import MoveButton from '$lib/families/puzzle/MoveButton.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { Staircase } from '../recurrence';
  import Stairs from '../Stairs.svelte';
  import { countWays, heightOf, someWays } from '../strides';
  import WayList from '../WayList.svelte';
  import { brief } from '../words';

  const MOST_MISSED = 16;

  const { t } = getLanguage();
  const play = new Play<Staircase>('climb');
  const { n } = $derived(play.input);
  const total = $derived(countWays(n));

  // The notes may have been edited by hand, or made on another staircase.
  const noted = (key: string): string[] => play.listed(key).filter((each) => /^[12]+$/.test(each));
  const way = $derived(noted('way').find((each) => heightOf(each) <= n) ?? '');
  const climbs = $derived(noted('found').filter((each) => heightOf(each) === n));
  const found = $derived([...new Set(climbs)]);
  const at = $derived(heightOf(way));
  const left = $derived(total - BigInt(found.length));
  const shown = $derived(play.noted('shown') === String(n));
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
    const next = after(stride);
    isRepeat = found.includes(next);
    const isNew = heightOf(next) === n && !isRepeat;
    play.note({ way: next, found: isNew ? [...found, next] : found });
    if (left === 0n) play.finish();
  }
</script>

<div class="puzzle climb">
  <div class="stack play">
    <Stairs top={n} {way} large />
    <div class="row">
      {#each [1, 2] as stride (stride)}
        <MoveButton
          tone={stride === 1 ? 'blue' : 'orange'}
          allowed={fits(stride)}
          onchoose={() => take(stride)}
        >
          {t('climb.stride', { stride })}
        </MoveButton>
      {/each}
      <button aria-disabled={!way} onclick={() => play.note({ way: way.slice(0, -1) })}>
        {t('climb.back')}
      </button>
    </div>
    <Said text={t.rich(`climb.${outcome}`, { n, at, count: found.length })} />
  </div>

  <div class="stack">
    <p><Rich text={t.rich('climb.found', { count: found.length })} /></p>
    <WayList top={n} ways={found} />
    <div class="row">
      <button aria-disabled={shown} onclick={() => play.reveal('shown', n)}>
        {t('climb.show')}
      </button>
      <button onclick={() => play.restart()}>{t('climb.restart')}</button>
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
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem 2rem;
    align-items: start;
    max-width: 56rem;
  }
  .play {
    text-align: center;
  }
  .play :global(svg) {
    height: 13rem;
  }
  .play .row {
    justify-content: center;
  }
</style>
