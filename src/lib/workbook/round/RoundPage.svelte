<!-- One problem on a blank board. Mixed practice names it only when the round is over. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { pathTo } from '../../links/paths';
  import { progress } from '../../progress/progress.svelte';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Workbook } from '../workbook.svelte';
  import Result from './Result.svelte';
  import type { Round } from './round.svelte';
  import Timer from './Timer.svelte';

  const props: { workbook: Workbook; round: Round } = $props();
  const { workbook, round } = untrack(() => props);
  const { title, leetcode: number, family, difficulty } = round.item;
  const { locale, t } = getLanguage();

  const parts = new Lazy(async () => {
    const loaded = await import('./load');
    return { ...loaded, ...(await loaded.prepare(round, locale.id)) };
  });
  onMount(() => parts.load());

  const isOver = $derived(round.isOver);
  const source = number ? t('site.leetcode', { number }) : t('site.classic');
  let heading: HTMLElement;

  // The button that began or ended the round has gone, and on a phone the top is out of sight.
  $effect(() => {
    void isOver;
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  });
</script>

<div class="round" data-testid="round">
  <div class="row top">
    <span class="hint">
      <a href={pathTo(locale.id, 'practice')}>{t('site.practice')}</a>
      › {t(round.isMixed ? 'mixed.title' : 'review.title')}
    </span>
    {#if !isOver && parts.current}<Timer {round} />{/if}
  </div>
  <div class="row title">
    <h1 tabindex="-1" bind:this={heading}>{round.isSecret ? t('round.secret') : title}</h1>
    {#if isOver}
      <span class="hint">{source} · {t(`difficulty.${difficulty}`)} · {t(`family.${family}`)}</span>
    {:else}
      <span class="hint">{t(round.isMixed ? 'round.mixed' : 'round.review')}</span>
    {/if}
  </div>
  {#if !round.isSaved || progress.refused}
    <p role="alert">{t(progress.blocked ? 'site.storageBlocked' : 'site.storageFull')}</p>
  {/if}
  {#if parts.current}
    {const { Statement, Earlier, Board, attempt, example } = $derived(parts.current)}
    <Statement say={attempt.task.t} {example} />
    {#if isOver}
      <Result {workbook} {round}><Earlier {round} drafts={attempt.drafts} /></Result>
    {/if}
    <Board {round} {attempt} />
  {:else if parts.failed}
    <LoadFailed />
  {:else}
    <progress aria-label={t('round.loading')}></progress>
  {/if}
</div>

<style>
  .round {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
    max-width: 80rem;
    min-height: 100svh;
    margin-inline: auto;
    padding: 0.6rem clamp(0.5rem, 2vw, 1.25rem) 2rem;
  }
  .top {
    justify-content: space-between;
    min-height: 1.75rem;
  }
  .title {
    gap: 0.1rem 0.9rem;
    align-items: baseline;
    margin-top: -0.5rem;
  }
  h1 {
    margin: 0;
    outline: none;
    font-size: 1.4rem;
    line-height: 1.25;
    letter-spacing: -0.01em;
  }
  p {
    margin: 0;
  }
</style>
