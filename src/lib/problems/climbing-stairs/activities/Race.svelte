<!-- The search against the memo, both really running on the reader's own device. -->
<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { grouped } from '$lib/i18n/numbers';
  import Rich from '$lib/i18n/Rich.svelte';
  import { inSlices } from '$lib/trace/slices';
  import { duration, memoized, pausingSearch, searchCalls } from '../race';

  const SIZES = [30, 40, 50, 100];

  const { inSight }: { inSight: boolean } = $props();
  const { locale, t } = getLanguage();

  let n = $state(SIZES[0]);
  let status: 'ready' | 'running' | 'stopped' | 'done' = $state('ready');
  let search = $state({ calls: 0, time: 0 });
  let abandon: (() => void) | undefined;

  const memo = $derived.by(() => {
    const [tally, began] = [{ calls: 0 }, performance.now()];
    const answer = memoized(n, tally);
    return { answer, calls: tally.calls, time: performance.now() - began };
  });
  const needed = $derived(searchCalls(memo.answer));

  function start(size: number): void {
    abandon?.();
    [n, status] = [size, 'running'];
    const [tally, began] = [{ calls: 0 }, performance.now()];
    const report = (): void => {
      search = { calls: tally.calls, time: performance.now() - began };
    };
    const finish = (): void => {
      report();
      status = 'done';
    };
    abandon = inSlices(pausingSearch(size, tally), finish, report);
  }

  function stop(): void {
    abandon?.();
    if (status === 'running') status = 'stopped';
  }

  // It must not drain a battery where nobody is looking.
  $effect(() => (inSight ? stop : undefined));

  const spoken = (time: number): string =>
    time < 1 ? t('race.instant') : duration(time, locale.id);
  const lanes = $derived([
    {
      name: 'memo',
      ...memo,
      needed: BigInt(memo.calls),
      status: status === 'ready' ? status : 'done',
    },
    { name: 'search', ...search, needed, status },
  ]);
</script>

<svelte:document onvisibilitychange={stop} />

<div class="puzzle">
  <div class="row">
    {#each SIZES as size (size)}
      <button class={{ primary: size === n }} onclick={() => start(size)}>
        {t('race.start', { n: size })}
      </button>
    {/each}
    <button aria-disabled={status !== 'running'} onclick={stop}>{t('race.stop')}</button>
  </div>

  {#each lanes as lane (lane.name)}
    {const calls = $derived(lane.status === 'ready' ? 0 : lane.calls)}
    {const share = $derived(calls / Number(lane.needed))}
    <div class={['stack scorecard', lane.status]}>
      <b>{t(`race.${lane.name}`)}</b>
      <div class="track"><div style:width="{100 * share}%"></div></div>
      <p class="hint">
        {t('race.calls', { calls: grouped(calls), needed: grouped(lane.needed) })}
      </p>
      <p class="outcome">
        <Rich
          text={t.rich(`race.${lane.status}`, {
            answer: grouped(memo.answer),
            time: spoken(lane.time),
            whole: share > 0 ? spoken(lane.time / share) : '',
          })}
        />
      </p>
    </div>
  {/each}
  <!-- The lanes change too often to be read aloud. -->
  <p class="hint" aria-live="polite">{t(`race.note.${status}`, { n })}</p>
</div>

<style>
  .scorecard {
    font-variant-numeric: tabular-nums;
  }
  .track {
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--card);
  }
  .track div {
    border-top: 0.7rem solid var(--ink);
  }
  .done .track div {
    border-color: var(--good);
  }
  @media (max-width: 700px) {
    .outcome {
      min-height: 3em;
    }
  }
</style>
