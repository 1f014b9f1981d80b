<!-- A student's page for one of the course's problems. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import { mainSolver, type Problem } from '../lesson/problem';
  import Given from './Given.svelte';
  import { paperOf } from './paper';
  import Sheet from './Sheet.svelte';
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
  const stepOf = (row: number, column: number): number =>
    variant.shown.lastWrite(keyAt(row, column));
</script>

<Sheet {title} {number} {kind} task={t(`task.${task}`)} table={shown} {stepOf}>
  <p><Rich text={t.rich('problem.statement')} /></p>
  <Given {problem} {input} />
  <p><Rich text={t.rich('problem.cell')} /></p>
</Sheet>
