<!-- A fresh input to solve by hand. A slip that the reader has made chooses the next one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import { resetOn } from '../../ui/reset-on';
  import { writeInput } from '../../input/read-input';
  import { getLesson } from '../../lesson/lesson.svelte';
  import { progress } from '../../progress/progress.svelte';
  import { sameValue, type Value } from '../../values/value';
  import { exerciseFor, exposes, freshSeed, slipsEndingIn } from '../../practice/exercise';
  import Feedback from '../../practice/Feedback.svelte';
  import GuessField from '../../practice/GuessField.svelte';
  import { onWrongGuess, type Remarks } from '../../practice/remarks';
  import type { Slips } from '../../practice/slips';

  const { slips }: { slips: Slips } = $props();
  const { t } = getLanguage();
  const lesson = getLesson();

  function nextSeed(): number {
    progress.refresh();
    return freshSeed(slips, Math.random, progress.list(lesson.id, 'slip')[0]);
  }

  const firstSeed = untrack(nextSeed);
  const seed = $derived(lesson.seed ?? firstSeed);
  $effect(() => {
    if (lesson.seed === undefined) untrack(() => lesson.keepSeed(firstSeed));
  });
  const input = $derived(exerciseFor(slips, seed));
  /** A slip from before this exercise, which a right first answer puts to rest. */
  const revisited = $derived.by(() => {
    const shown = input;
    return untrack(() => progress.list(lesson.id, 'slip').find((id) => exposes(slips, shown, id)));
  });

  let remarks: Remarks | undefined = $derived(resetOn(undefined, seed));

  const right = $derived(slips.rightResult(input));
  const watched = $derived.by(() =>
    remarks?.verdict.split(' ').find((id) => id in slips.practice.slips),
  );

  function onguess(guess: Value): boolean {
    lesson.keepSeed(seed);
    if (sameValue(guess, right)) {
      if (revisited && !remarks) progress.remove(lesson.id, 'slip', revisited);
      progress.add(lesson.id, 'exercise', String(seed));
      remarks = { verdict: 'right', paragraphs: [t.rich('exercise.right', { guess })] };
      return true;
    }
    const fitting = slipsEndingIn(slips, input, guess, t);
    remarks = onWrongGuess(t('exercise.label'), guess, fitting, t);
    for (const { id } of fitting) progress.add(lesson.id, 'slip', id);
    return false;
  }
</script>

<div class="exercise">
  <p class="given">
    {#each Object.entries(writeInput(lesson.problem, input, 'typed')) as [name, text] (name)}
      <span>{name} = <b>{text}</b></span>
    {/each}
  </p>
  <p><Rich text={t.rich('exercise.question')} /></p>
  {#if revisited}
    <p class="hint">{t('exercise.again', { slip: t(`slip.${revisited}.name`) })}</p>
  {/if}
  <GuessField name="exercise" label={t('exercise.label')} question={seed} like={right} {onguess} />
  <Feedback {remarks} />
  <div class="row">
    <button onclick={() => lesson.keepSeed(nextSeed())}>{t('exercise.next')}</button>
    <a href={lesson.linkTo(lesson.problem.defaultMethod, { input, seed })}>{t('exercise.open')}</a>
    {#if watched}
      {const step = $derived(slips.firstDifference(watched, input)?.step ?? Infinity)}
      <a href={lesson.linkTo(slips.methodOf(watched), { input, seed, slip: watched, step })}>
        {t('exercise.watch')}
      </a>
    {/if}
  </div>
  <p class="hint">
    {t('exercise.solved', { count: progress.list(lesson.id, 'exercise').length })}
    {#if progress.blocked || progress.refused}{t('exercise.unsaved')}{/if}
  </p>
</div>

<style>
  .exercise {
    display: grid;
    gap: 0.7rem;
    max-width: 41.5rem;
    margin-inline: auto;
  }
  p {
    margin: 0;
  }
  .given {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2rem;
    font: 1.2rem var(--mono);
  }
  /* A grid keeps its rows. */
  b {
    display: inline-block;
    vertical-align: top;
    white-space: pre-wrap;
  }
  .row {
    gap: 0.5rem 1rem;
  }
</style>
