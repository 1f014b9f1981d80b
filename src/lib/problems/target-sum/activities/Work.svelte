<script lang="ts">
  import { untrack } from 'svelte';
  import WorkChart from '$lib/chart/WorkChart.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import type { Puzzle } from '../input';
  import { resized, work } from '../work';

  const { inSight }: { inSight: boolean } = $props();
  const lesson = getLesson<Puzzle>();

  // Counting a memo's states is real work, so the chart keeps its input while it is out of sight.
  let input = $state.raw(untrack(() => lesson.input));
  $effect(() => {
    if (inSight) input = lesson.input;
  });
</script>

<WorkChart size={input.nums.length} workAt={(n) => work(resized(input, n))} />
