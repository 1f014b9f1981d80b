<!-- One method of a lesson, on the page's input. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import Frame from '../figure/Frame.svelte';
  import { recordFigure } from '../figure/recorded';
  import Stage from '../figure/Stage.svelte';
  import { treeView } from '../figure/tree/load';
  import { loadMessages } from '../i18n/catalog';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import InputBar from '../lesson/InputBar.svelte';
  import { canPredict } from '../lesson/figures';
  import { figureId } from '../links/parts';
  import { languageChoice } from '../listings/choice.svelte';
  import { loadListings } from '../listings/load';
  import { loadSlips } from '../practice/load';
  import ShareButton from '../share/ShareButton.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import { Lazy } from '../ui/lazy.svelte';
  import { getLesson } from '../lesson/lesson.svelte';
  import { paper } from '../ui/paper.svelte';
  import { KEPT_STEPS } from '../lesson/live-trace.svelte';

  const { method }: { method: string } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const figure = $derived(lesson.problem.figures[method]);
  const player = $derived(lesson.players[method]);

  const practice = new Lazy(async () => {
    const [modes, slips] = await Promise.all([
      import('../practice/modes'),
      loadSlips(lesson, locale.id, t),
    ]);
    return { ...modes, slips };
  });

  const present = new Lazy(async () => {
    const [modes, messages] = await Promise.all([
      import('../present/modes'),
      loadMessages(locale.id, 'share'),
    ]);
    t.add(messages);
    return modes;
  });

  /** Undefined while a slip's code is on its way. */
  const spec = $derived.by(() => {
    if (!player.slip) return figure;
    if (!practice.current) return undefined;
    const { slips, watching } = practice.current;
    const isKnown = slips.idsIn(method).includes(player.slip);
    return isKnown ? watching(slips, method, player.slip, lesson.input) : figure;
  });
  const tooLarge = $derived(spec?.tooLarge?.(lesson.input, t));

  const translation = $derived.by(() => {
    const language = languageChoice.current;
    return language === 'py' ? undefined : new Lazy(() => loadListings(lesson.id, language));
  });
  const code = $derived({
    listing: (translation ? translation.current : lesson.listings)?.[method],
    failed: Boolean(translation?.failed),
  });

  onMount(() => languageChoice.recall());

  let onScreen = $state(false);
  const inSight = $derived(onScreen || paper.printing);
  let progress = $state(0);

  // The figure that a link leads to starts once the page has read its address, a frame sooner.
  onMount(() => void tick().then(() => (onScreen ||= lesson.at === figureId(method))));

  $effect(() => {
    if (player.predicting || player.slip) practice.load();
    if (player.presenting) present.load();
    translation?.load();
    if (figure.tree && paper.preparing) treeView.load();
  });

  $effect(() => {
    if (!inSight) {
      player.pause();
      if ((player.recorded?.trace.length ?? 0) > KEPT_STEPS) player.recorded = undefined;
    } else if (spec && !tooLarge && !player.recorded) {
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
    {#if canPredict(figure) && !player.slip}
      <button
        class={{ primary: player.predicting }}
        aria-pressed={player.predicting}
        onclick={() => player.togglePredicting()}
      >
        {t('figure.test')}
      </button>
    {/if}
    {#if player.presenting && present.current}
      <present.current.Presenter
        {player}
        title={lesson.title}
        parts={spec === figure ? ['code', 'cards'] : []}
        bind:hide={
          () => lesson.notes['present.hide'], (hide = '') => lesson.note({ 'present.hide': hide })
        }
      />
    {:else}
      <button class="present" title={t('figure.present')} onclick={() => player.present(true)}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M1.5 2.5h13v8.5h-13zM8 11v3M5 14h6" />
        </svg>
        <span>{t('figure.present')}</span>
      </button>
      <ShareButton {method} spec={spec ?? figure} />
    {/if}
  </InputBar>
  {#if player.presenting && present.failed}<LoadFailed />{/if}
  {#if player.slip && practice.current}
    <practice.current.SlipMenu
      {player}
      ids={practice.current.slips.idsIn(method)}
      onleave={() => lesson.leaveSlip(method)}
    />
  {/if}
  {#if spec && player.recorded}
    {const stage = $derived({
      spec,
      player,
      recorded: player.recorded,
      input: lesson.input,
      tones: lesson.problem.tones,
    })}
    {#if !player.predicting}
      <div class={{ watched: spec !== figure }}>
        <Stage {...stage} code={spec === figure ? code : undefined} />
      </div>
      <noscript><p class="hint">{t('figure.still')}</p></noscript>
    {:else if player.presenting && present.current}
      <present.current.AskTheRoom {...stage} {code} />
    {:else if practice.current}
      <practice.current.Predict {...stage} {method} slips={practice.current.slips} />
    {:else}
      <div class="stage-space waiting">
        {#if practice.failed}<LoadFailed />{/if}
      </div>
    {/if}
  {:else}
    <div class="stage-space waiting">
      {#if tooLarge}
        <p role="status"><Rich text={tooLarge} /></p>
      {:else if practice.failed}
        <LoadFailed />
      {:else if inSight}
        <label>{t('figure.working')} <progress value={progress}></progress></label>
      {/if}
      <noscript>{t('figure.needsScript')}</noscript>
    </div>
  {/if}
</Frame>

<style>
  /* A slip has no cards, so its two tables get the room. */
  .watched {
    --stacked-words: 5.25rem;
    --above-stage: 2.5rem;
  }
  /* Green would say that the slip's result is right. */
  .watched :global(.caption) {
    --good: var(--edge);
    --good-soft: var(--inset);
  }
  @media (max-width: 660px) {
    .watched {
      --stacked-words: 6.5rem;
    }
  }
  .present svg {
    width: 1rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }
  @media (max-width: 1100px) {
    .present {
      padding-inline: 0.5rem;
    }
    .present span {
      display: none;
    }
  }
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
  noscript p {
    max-width: none;
    margin: 0 0.75rem 0.5rem;
    text-align: center;
  }
  label {
    display: grid;
    gap: 0.5rem;
    color: var(--muted);
  }
</style>
