<script lang="ts">
  import WorkChart from '$lib/chart/WorkChart.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import type { Game } from '../input';
  import { work } from '../work';

  const lesson = getLesson<Game>();
</script>

<WorkChart size={lesson.input.nums.length} workAt={work} />
