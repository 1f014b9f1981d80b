<!-- One student's page. It has neither the set's seed nor any link, which would lead to the key. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import { mainSolver, type Problem } from '../lesson/problem';
  import PaperTable from '../share/PaperTable.svelte';
  import Given from './Given.svelte';
  import { paperOf } from './paper';
  import type { Variant } from './variant';
  import type { Kind } from './wanted';

  interface Props {
    title: string;
    problem: Problem;
    variant: Variant;
    kind: Kind;
  }
  const { title, problem, variant, kind }: Props = $props();
  const { t } = getLanguage();

  const { input, number } = $derived(variant);
  const { shown, keyAt } = $derived(paperOf(problem, variant, t));
  const task = $derived.by(() => {
    if (kind !== 'finish') return kind;
    const { picks, none } = mainSolver(problem).recurrence(input).combine;
    return none === false ? 'finish.decide' : picks ? 'finish' : 'finish.count';
  });
  const lines = $derived(
    {
      fill: ['answer'],
      finish: ['answer', 'solution', ''],
      slip: ['cell', 'right', 'mistake', ''],
    }[kind],
  );
  const stepOf = (row: number, column: number): number =>
    variant.shown.lastWrite(keyAt(row, column));
</script>

<section class="sheet" data-testid="sheet" data-variant={number}>
  <div class="top">
    <h2>{title}</h2>
    <b>{t('sheet.variant', { number })}</b>
  </div>
  <p class="line">{t('sheet.name')}</p>
  <p><Rich text={t.rich('problem.statement')} /></p>
  <Given {problem} {input} />
  <p><Rich text={t.rich('problem.cell')} /></p>
  <p><b>{t(`task.${task}`)}</b></p>
  <div class="table" style:--table="{30 + shown.columns.length * 18}mm">
    <PaperTable table={shown} note={kind === 'slip' ? stepOf : undefined} />
  </div>
  {#each lines as line (line)}<p class="line">{line && t(`sheet.${line}`)}</p>{/each}
</section>

<style>
  .sheet {
    --row: 14mm;
    --digits: 11pt;
    font-size: 11pt;
    line-height: 1.5;
  }
  .top {
    display: flex;
    gap: 1em;
    align-items: baseline;
    justify-content: space-between;
  }
  .top b {
    flex: none;
    padding: 0.1em 0.6em;
    border: 1px solid;
    border-radius: 0.4em;
  }
  h2 {
    margin: 0;
    font-size: 16pt;
  }
  p {
    margin: 0.6em 0;
  }
  .line {
    display: flex;
    gap: 0.5em;
    align-items: end;
    height: 9mm;
  }
  .line::after {
    flex: 1;
    border-bottom: 1px solid var(--edge);
    content: '';
  }
</style>
