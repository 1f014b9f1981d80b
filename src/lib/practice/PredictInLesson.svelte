<!-- Test me, with a lesson's own hints and slips. It keeps the reader's progress. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type Stage from '../figure/Stage.svelte';
  import { getLesson } from '../lesson/lesson.svelte';
  import { progress } from '../progress/progress.svelte';
  import type { Step } from '../trace/step';
  import Predict from './Predict.svelte';
  import { isRoutine, quizAt } from './quiz';
  import type { Slips } from './slips';

  type Props = ComponentProps<typeof Stage> & { method: string; slips: Slips };
  const { method, slips, ...stage }: Props = $props();
  const lesson = getLesson();

  function onguessed(step: Step, fitting?: string[]): void {
    if (!fitting && !isRoutine(step)) progress.add(lesson.id, 'predicted', method);
    for (const id of fitting ?? []) progress.add(lesson.id, 'slip', id);
  }
</script>

<Predict {...stage} quizAt={(scene) => quizAt(slips, method, scene)} {onguessed} />
