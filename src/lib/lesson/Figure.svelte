<!-- One method of a lesson, on the page's input. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import Frame from '../figure/Frame.svelte';
  import { recordFigure } from '../figure/recorded';
  import Stage from '../figure/Stage.svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import InputBar from '../input/InputBar.svelte';
  import { loadPredict } from '../practice/load';
  import ShareButton from '../share/ShareButton.svelte';
  import LoadFailed from '../site/LoadFailed.svelte';
  import { atOnce, inSlices } from '../trace/slices';
  import { getLesson } from './lesson.svelte';
  import { KEPT_STEPS } from './solved.svelte';

  const { method }: { method: string } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const spec = $derived(lesson.problem.figures[method]);
  const player = $derived(lesson.players[method]);
  const tooLarge = $derived(spec.tooLarge?.(lesson.input, t));

  const predictMode = $derived(
    player.predicting && spec.quiz && loadPredict(spec.quiz, lesson.id, locale.id, t),
  );

  let inSight = $state(false);
  let progress = $state(0);

  $effect(() => {
    if (!inSight) {
      player.pause();
      if ((player.recorded?.trace.length ?? 0) > KEPT_STEPS) player.recorded = undefined;
    } else if (!tooLarge && !player.recorded) {
      const work = recordFigure(spec, lesson.input);
      return untrack(() =>
        inSlices(
          work,
          (recorded) => (player.recorded = recorded),
          (done) => (progress = done),
        ),
      );
    }
  });

  function preparePrint(): void {
    if (tooLarge || player.recorded) return;
    inSight = true;
    player.recorded = atOnce(recordFigure(spec, lesson.input));
    flushSync();
  }
</script>

<svelte:window onbeforeprint={preparePrint} />

<Frame {method} title={t(`${method}.title`)} {player} onsight={(seen) => (inSight = seen)}>
  <InputBar {method}>
    {#if spec.quiz}
      <button
        class={{ primary: player.predicting }}
        aria-pressed={player.predicting}
        onclick={() => player.togglePredicting()}
      >
        {t('figure.test')}
      </button>
    {/if}
    <ShareButton {method} />
  </InputBar>
  {#if player.recorded}
    {const stage = $derived({
      spec,
      player,
      recorded: player.recorded,
      input: lesson.input,
      tones: lesson.problem.tones,
    })}
    {#if predictMode}
      {#await predictMode}
        <div class="stage-space"></div>
      {:then { Predict, quiz }}
        <Predict {...stage} {method} {quiz} />
      {:catch}
        <div class="stage-space waiting"><LoadFailed /></div>
      {/await}
    {:else}
      <Stage {...stage} listings={lesson.listings[method]} />
    {/if}
  {:else}
    <div class="stage-space waiting">
      {#if tooLarge}
        <p role="status"><Rich text={tooLarge} /></p>
      {:else if inSight}
        <label>{t('figure.working')} <progress value={progress}></progress></label>
      {/if}
      <noscript>{t('figure.needsScript')}</noscript>
    </div>
  {/if}
</Frame>

<style>
  .waiting {
    display: grid;
    place-content: center;
    padding: 1.5rem;
    text-align: center;
  }
  p {
    max-width: 34rem;
    overflow-wrap: anywhere;
  }
  label {
    display: grid;
    gap: 0.5rem;
    color: var(--muted);
  }
</style>
