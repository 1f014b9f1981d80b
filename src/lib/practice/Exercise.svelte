<!-- A fresh input to solve by hand. A slip that the reader has made chooses the next one. -->
<script lang="ts" generics="I extends Input">
  import { untrack } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import { resetOn } from '../ui/reset-on';
  import { type Input, writeInput } from '../input/read-input';
  import { getLesson } from '../lesson/lesson.svelte';
  import { progress } from '../progress/progress.svelte';
  import { type Drill, exerciseFor, exposes, freshSeed } from './exercise';
  import Feedback, { type Reply } from './Feedback.svelte';
  import GuessField from './GuessField.svelte';
  import { diagnose } from './quiz';
  import { wrongReply } from './reply';

  const { drill }: { drill: Drill<I> } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<I>();

  function nextSeed(): number {
    progress.refresh();
    return freshSeed(drill, Math.random, progress.list(lesson.id, 'slip')[0]);
  }

  const firstSeed = untrack(nextSeed);
  const seed = $derived(lesson.seed ?? firstSeed);
  $effect(() => {
    if (lesson.seed === undefined) untrack(() => lesson.keepSeed(firstSeed));
  });
  const input = $derived(exerciseFor(drill, seed));
  /** A slip from before this exercise, which a right first answer puts to rest. */
  const revisited = $derived.by(() => {
    const shown = input;
    return untrack(() => progress.list(lesson.id, 'slip').find((id) => exposes(drill, shown, id)));
  });

  let reply: Reply | undefined = $derived(resetOn(undefined, seed));

  function onguess(guess: bigint): boolean {
    lesson.keepSeed(seed);
    const mistakes = diagnose(guess, drill.solve(input), drill.mistakes(input));
    if (mistakes === 'right') {
      if (revisited && !reply) progress.remove(lesson.id, 'slip', revisited);
      progress.add(lesson.id, 'exercise', String(seed));
      reply = { verdict: 'right', paragraphs: [t.rich('exercise.right', { guess })] };
    } else {
      const slips = mistakes.map((slip) => ({ ...slip, text: t.rich(`slip.${slip.id}.name`) }));
      reply = wrongReply(t('exercise.label'), guess, slips, t);
      for (const { id } of slips) progress.add(lesson.id, 'slip', id);
    }
    return mistakes === 'right';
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
  <GuessField name="exercise" label={t('exercise.label')} question={seed} {onguess} />
  <Feedback {reply} />
  <div class="row">
    <button onclick={() => lesson.keepSeed(nextSeed())}>{t('exercise.next')}</button>
    <a
      href={lesson.fragment(lesson.problem.defaultMethod, {
        input,
        step: 0,
        mode: undefined,
        seed,
      })}
    >
      {t('exercise.open')}
    </a>
  </div>
  <p class="hint">
    {t('exercise.solved', { count: progress.list(lesson.id, 'exercise').length })}
    {#if progress.failed}{t('exercise.unsaved')}{/if}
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
  .row {
    gap: 0.5rem 1rem;
  }
</style>
