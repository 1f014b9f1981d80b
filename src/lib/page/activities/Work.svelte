<!-- The chart of work, on inputs like the reader's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { measure, type Measured } from '../../chart/work';
  import WorkChart from '../../chart/WorkChart.svelte';
  import { getLanguage } from '../../i18n/context';
  import { getLesson } from '../../lesson/lesson.svelte';
  import { mainSolver } from '../../lesson/problem';
  import type { Input } from '../../input/read-input';
  import type { ActivityProps } from '../../practice/activity';
  import { paper } from '../../ui/paper.svelte';

  const { inSight, slips }: ActivityProps = $props();
  const { t } = getLanguage();
  const lesson = getLesson();

  let chart: { input: Input; points: Measured[] } | undefined = $state.raw();

  // Counting is real work, so it waits until the chart is in sight.
  $effect(() => {
    const { input } = lesson;
    if (!inSight || chart?.input === input) return;
    const work = measure(mainSolver(lesson.problem), slips.practice, input);
    const { pace } = paper;
    return untrack(() => pace(work, (points) => (chart = { input, points })));
  });
</script>

{#if chart && (chart.input === lesson.input || !inSight)}
  <WorkChart size={slips.practice.sizeOf(chart.input)} points={chart.points} />
{:else}
  <div><progress aria-label={t('figure.working')}></progress></div>
{/if}

<style>
  div {
    height: 17rem;
  }
</style>
