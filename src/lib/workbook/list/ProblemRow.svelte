<!-- One problem, and what the reader last did with it. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { pathTo } from '../../links/paths';
  import { log } from '../../progress/log.svelte';
  import { dueAt } from '../../progress/schedule';
  import { howWritten } from '../../progress/writing';
  import type { Item } from '../item';
  import { reviewLink } from '../round/start';
  import { isSolved } from '../standing';
  import { clockFace, dateIn, helpInWords } from '../words';

  const { item, now, showsFamily }: { item: Item; now: number; showsFamily: boolean } = $props();
  const { locale, t } = getLanguage();
  const { id, title, leetcode, family, difficulty } = $derived(item);
  const solved = $derived(isSolved(id));
  const due = $derived(dueAt(id, now));
  const isDue = $derived(due !== undefined && due <= now);

  const facts = $derived.by(() => {
    const last = log.of(id).at(-1);
    // A pass from a release that kept no dates is not in the log.
    if (!last) return solved ? [t(`work.${howWritten(id)}`)] : [];
    return [
      t(last.solved ? `work.${last.how}` : 'work.givenUp', { date: dateIn(locale, last.at) }),
      helpInWords(last.help, t),
      last.seconds !== undefined && t('round.time', { time: clockFace(last.seconds) }),
      due !== undefined && !isDue && t('work.returns', { date: dateIn(locale, due) }),
    ].filter(Boolean);
  });
</script>

<li data-problem={id}>
  <span class="hint number">{leetcode ?? ''}</span>
  <span class="title">
    <a href={pathTo(locale.id, id)}>{title}</a>
    {#if solved}<span class="done" role="img" aria-label={t('round.solved')}>✓</span>{/if}
  </span>
  <span class="hint kinds">
    <!-- The family gives the solution away. -->
    {#if solved || showsFamily}<span data-testid="family">{t(`family.${family}`)}</span>{/if}
    <span class="difficulty">{t(`difficulty.${difficulty}`)}</span>
  </span>
  {#if facts.length > 0}
    <span class="hint work" data-testid="work">
      {facts.join(' · ')}
      {#if isDue}· <b>{t('work.due')}</b>{/if}
      <a href={reviewLink(id)} aria-label={t('work.reviewOf', { title })}>{t('work.review')}</a>
    </span>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 2.3rem minmax(0, 1fr) auto;
    column-gap: 0.8rem;
    align-items: baseline;
    padding: 0.45rem 1.1rem 0.45rem 0.7rem;
    line-height: 1.5;
    break-inside: avoid;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .number,
  .difficulty {
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
  .title a {
    color: var(--ink);
    font-weight: 550;
    text-decoration: none;
  }
  .title a:hover {
    text-decoration: underline;
  }
  .done {
    color: var(--good);
    font-weight: 700;
  }
  .kinds {
    display: flex;
    column-gap: 0.8rem;
  }
  .difficulty {
    min-width: 3.4rem;
  }
  .work {
    grid-column: 2 / -1;
  }
  .work a {
    display: inline-block;
    margin-left: 0.4rem;
    padding-block: 0.15rem;
  }
  b {
    color: var(--ink);
  }
  @media screen and (max-width: 660px) {
    li {
      column-gap: 0.6rem;
      padding-inline: 0.4rem 0.7rem;
    }
    .kinds {
      display: contents;
    }
    .difficulty {
      grid-area: 1 / 3;
    }
    [data-testid='family'] {
      grid-column: 2 / -1;
    }
  }
  @media print {
    li {
      padding-block: 0.1rem;
    }
    .work a {
      display: none;
    }
  }
</style>
