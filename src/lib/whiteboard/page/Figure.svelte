<!-- The picture of a board, with a button for each view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Frame from '../../figure/Frame.svelte';
  import Stage from '../../figure/Stage.svelte';
  import { loadMessages } from '../../i18n/catalog';
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import { nodesIn } from '../../notation/expression';
  import { expressionsOf } from '../../notation/formula';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Board } from '../board.svelte';
  import { withMessages } from '../messages';
  import { TONES } from '../views/explain';
  import ViewBar from './ViewBar.svelte';
  import Written from './Written.svelte';

  interface Props {
    board: Board;
    /** Without an editor beside it, the figure shows the text itself. */
    showsText?: boolean;
    /** In place of the method, on a page where a lesson's own figure has that. */
    name?: string;
    /** The problem must not be named. So there is no Share, whose links and files would name it. */
    isSecret?: boolean;
    /** More rows of controls, above the picture. */
    children?: Snippet;
    /** In place of the buttons for the views. It is given the figure's other buttons. */
    bar?: Snippet<[Snippet]>;
  }
  const { board, showsText = false, name, isSecret = false, children, bar }: Props = $props();
  const { locale, t } = getLanguage();
  const { player, picture } = $derived(board);
  const figure = $derived(picture?.figure);

  const modes = new Lazy(async () => {
    const catalogs = ['share', 'activities', 'input'].map((area) => loadMessages(locale.id, area));
    const loaded = await withMessages(import('./modes'), t, ...catalogs);
    // What a lesson's presenter calls its code is the text here.
    t.add({ 'present.code': t('board.text') });
    return loaded;
  });
  let isSharing = $state(false);
  let hide = $state('');
  $effect(() => {
    if (player.predicting || player.presenting || isSharing) modes.load();
  });

  const current = $derived(player.predicting ? undefined : figure?.caseAt(player.step));
  const canPredict = $derived(Boolean(figure?.subjectAt && figure.recorded.trace.length > 0));
  /** A reader's recurrence for a problem may well be wrong. */
  const doubted = $derived(Boolean(board.supplied) && board.page === 'whiteboard');
  const looped = $derived(
    picture?.run.formula.tables
      .flatMap(expressionsOf)
      .flatMap(nodesIn)
      .some(({ kind }) => kind === 'for'),
  );
  const hasText = $derived(player.presenting ? !hide.includes('code') : showsText);
</script>

{#snippet actions()}
  <button
    class={{ primary: player.predicting }}
    aria-pressed={player.predicting}
    disabled={!canPredict}
    onclick={() => player.togglePredicting()}
  >
    {t('figure.test')}
  </button>
  {#if player.presenting && modes.current}
    <modes.current.Presenter
      {player}
      title={(!isSecret && board.supplied?.supplier.title) || t('site.whiteboard')}
      parts={['code', 'cards']}
      bind:hide
    />
  {:else}
    <button onclick={() => player.present(true)}>{t('figure.present')}</button>
    {#if !isSecret}
      <button
        aria-haspopup="dialog"
        disabled={!picture || board.isStale}
        onclick={() => (player.pause(), (isSharing = true))}
      >
        {t('figure.share')}
      </button>
    {/if}
  {/if}
{/snippet}

<Frame method={name ?? board.method} title={t(`method.${board.method}`)} {player}>
  {#if bar}{@render bar(actions)}{:else}<ViewBar {board} children={actions} />{/if}
  {@render children?.()}
  {#if modes.failed}<LoadFailed />{/if}
  {#if isSharing && picture && modes.current}
    <modes.current.Share {board} {picture} onclose={() => (isSharing = false)} />
  {/if}

  <div
    class={[
      'board',
      {
        'has-text': hasText && picture,
        stale: board.isStale,
        slip: picture?.slip,
        doubted,
        looped,
      },
    ]}
    data-stale={board.isStale || undefined}
  >
    {#if board.isStale && picture}
      <p class="stamp" data-testid="stale">
        {t(board.isBusy ? 'figure.working' : 'board.stale')}
        {#if board.isBusy}<progress aria-label={t('figure.working')}></progress>{/if}
      </p>
    {/if}
    {#if picture}<Written formula={picture.run.formula} {current} />{/if}
    {#key picture}
      {#if figure && player.recorded}
        {const stage = $derived({
          spec: figure.spec,
          recorded: figure.recorded,
          player,
          input: {},
          tones: TONES,
        })}
        {const { subjectAt } = $derived(figure)}
        {#if !player.predicting || !subjectAt}
          <Stage {...stage} />
        {:else if !modes.current}
          <div class="stage-space"></div>
        {:else if player.presenting}
          <modes.current.AskTheRoom {...stage} />
        {:else}
          {const { Predict, quizOf } = $derived(modes.current)}
          <Predict {...stage} quizAt={({ moment }) => quizOf(subjectAt(moment.step), t)} />
        {/if}
      {:else}
        <div class="stage-space waiting">
          {#if picture?.reason}
            <p role="status"><Rich text={picture.reason} /></p>
          {:else if board.isBusy}
            <label>{t('figure.working')} <progress></progress></label>
          {:else if board.fault}
            <p>{t(board.supplied ? 'board.nothingHere' : 'board.nothing')}</p>
          {/if}
          <noscript>{t('board.needsScript')}</noscript>
        </div>
      {/if}
    {/key}
  </div>
</Frame>

<style>
  .board {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    --stacked-words: 8.25rem;
  }
  .board.slip {
    --stacked-words: 7.5rem;
  }
  /* The cards of a loop also name their turn, and a line under them counts the rest. */
  .board.looped:not(.slip) {
    --stacked-words: 10rem;
  }
  /* Green would say that the result is right. */
  :is(.slip, .doubted) :global(.caption) {
    --good: var(--edge);
    --good-soft: var(--inset);
  }
  /* Long options are cut at two lines, and not at one. */
  .board :global(.stage .explanation .option > :is(:first-child, .formula)) {
    display: -webkit-box;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .board :global(.stage .pair:not(.turns) .views) {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }
  .stale > :global(.stage) {
    filter: grayscale(1);
  }
  /* It sits on the line above the picture, clear of the column headers. */
  .stamp {
    position: absolute;
    top: -0.7rem;
    right: 0.5rem;
    z-index: 1;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin: 0;
    padding: 0 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--marker);
    font-size: 0.78rem;
    line-height: 1rem;
  }
  .waiting {
    display: grid;
    place-content: center;
    padding: 1.5rem;
    color: var(--muted);
    text-align: center;
  }
  .waiting p {
    max-width: 30rem;
  }
  label {
    display: grid;
    gap: 0.5rem;
  }
  @media screen {
    .board:not(.has-text) > :global(.written) {
      display: none;
    }
    .has-text {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2.1fr);
    }
    /* It is as tall as the stage, however long the text is. */
    .has-text > :global(.written) {
      contain: size;
    }
    :global(.figure:not([data-view])) .board.board > :global(.stage-space) {
      height: var(--stage);
    }
    :global(html:root .figure[data-view='present']) .board > :global(.stage.stage.stacked) {
      --stacked-words: 9.25rem;
    }
  }
  /* Beside the editor, the figure is narrower than a lesson's. */
  @media screen and (min-width: 1101px) and (max-width: 1500px) {
    .board + :global(.controls) {
      flex-wrap: wrap;
      gap: 0.4rem;
      padding-inline: 0.9rem;
    }
    .board + :global(.controls:has(.skip) :is(.previousRow, .nextRow)) {
      display: none;
    }
  }
  @media screen and (min-width: 1101px) and (max-width: 1300px) {
    .board + :global(.controls :is(.jump, .skip)) {
      display: none;
    }
  }
  @media screen and (max-width: 700px) {
    .has-text {
      grid-template: 6.5rem minmax(0, 1fr) / minmax(0, 1fr);
    }
    .board :global(.stage .explanation .cards) {
      grid-template-columns: minmax(0, 1fr);
    }
    .board {
      --stacked-words: 10rem;
    }
  }
  @media print {
    .board {
      display: block;
    }
  }
</style>
