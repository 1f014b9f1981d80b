<!-- How a round ended, when its problem comes back, and where to go next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { pathTo } from '../../links/paths';
  import { dueAt, dueProblems } from '../../progress/schedule';
  import { clockFace, dateIn, helpInWords } from '../words';
  import type { Workbook } from '../workbook.svelte';
  import type { Round } from './round.svelte';
  import { reviewLink } from './start';

  const { workbook, round, children }: { workbook: Workbook; round: Round; children: Snippet } =
    $props();
  const { locale, t } = getLanguage();
  const { item, state } = $derived(round);
  const { scope, outcome, help, isTimed, seconds } = $derived(state);
  const page = $derived(pathTo(locale.id, item.id));
  const due = $derived(dueAt(item.id, workbook.now));
  const nextDue = $derived(dueProblems(workbook.now).find((id) => workbook.itemOf(id)));
</script>

<div class={['card', outcome]} data-testid="result" data-value={outcome}>
  <p>
    <b>{t(`round.${outcome}`)}</b>
    · {helpInWords(help, t)}
    {#if isTimed}· {t('round.time', { time: clockFace(seconds) })}{/if}
  </p>
  {#if due !== undefined}
    <p data-testid="returns">
      {due > workbook.now ? t('round.returns', { date: dateIn(locale, due) }) : t('round.isDue')}
    </p>
  {/if}
  <div class="row">
    {#if scope}
      <button class="primary" data-action="deal" onclick={() => workbook.deal(scope, isTimed)}>
        {t('round.next')}
      </button>
    {:else if nextDue}
      <a class="button primary" href={reviewLink(nextDue)}>{t('round.nextReview')}</a>
    {/if}
    <a class="button" href="{page}#{item.solution}">{t('round.solution')}</a>
    <a class="button" href={page}>{t('round.page')}</a>
  </div>
  {@render children()}
</div>

<style>
  .card {
    padding: 0.75rem 0.9rem;
  }
  .solved {
    border-color: var(--good);
  }
  .solved b {
    color: var(--good);
  }
  p {
    margin: 0;
  }
  .row {
    margin-top: 0.6rem;
  }
</style>
