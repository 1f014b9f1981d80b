<script lang="ts">
  import WorkChart from '$lib/chart/WorkChart.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import type { Puzzle } from '../input';
  import { resized, work } from '../work';

  const lesson = getLesson<Puzzle>();
</script>

<WorkChart size={lesson.input.nums.length} workAt={(n) => work(resized(lesson.input, n))} />
