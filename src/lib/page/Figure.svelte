<!-- One method of a lesson, on the page's input. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Frame from '../figure/Frame.svelte';
  import { recordFigure } from '../figure/recorded';
  import Stage from '../figure/Stage.svelte';
  import { treeView } from '../figure/tree/load';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import InputBar from '../lesson/InputBar.svelte';
  import { loadPredict } from '../practice/load';
  import ShareButton from '../share/ShareButton.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import { Lazy } from '../ui/lazy.svelte';
  import { getLesson } from '../lesson/lesson.svelte';
  import { paper } from '../ui/paper.svelte';
  import { KEPT_STEPS } from '../lesson/live-trace.svelte';

  const { method }: { method: string } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const spec = $derived(lesson.problem.figures[method]);
  const player = $derived(lesson.players[method]);
  const tooLarge = $derived(spec.tooLarge?.(lesson.input, t));

  const predictMode = new Lazy(() => loadPredict(spec, lesson.id, locale.id, t));

  let onScreen = $state(false);
  const inSight = $derived(onScreen || paper.printing);
  let progress = $state(0);

  $effect(() => {
    if (player.predicting) predictMode.load();
    if (spec.tree && paper.preparing) treeView.load();
  });

  $effect(() => {
    if (!inSight) {
      player.pause();
      if ((player.recorded?.trace.length ?? 0) > KEPT_STEPS) player.recorded = undefined;
    } else if (!tooLarge && !player.recorded) {
      const work = recordFigure(spec, lesson.input);
      const { pace } = paper;
      return untrack(() =>
        pace(
          work,
          (recorded) => (player.recorded = recorded),
          (done) => (progress = done),
        ),
      );
    }
  });
</script>

<Frame {method} title={t(`${method}.title`)} {player} onsight={(seen) => (onScreen = seen)}>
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
    {#if !player.predicting}
      <Stage {...stage} listings={lesson.listings[method]} />
    {:else if predictMode.current}
      {const { Predict, quiz } = predictMode.current}
      <Predict {...stage} {method} {quiz} />
    {:else}
      <div class="stage-space waiting">
        {#if predictMode.failed}<LoadFailed />{/if}
      </div>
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
