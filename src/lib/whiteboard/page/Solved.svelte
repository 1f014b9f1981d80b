<!-- The table of a practice problem's own recurrence, on the page's input. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { getLanguage, setLanguage } from '../../i18n/context';
  import InputBar from '../../lesson/InputBar.svelte';
  import Figure from './Figure.svelte';
  import { StoreCells } from '../views/cells';
  import type { SolvedBoard } from '../solved/solved-board.svelte';

  const props: { board: SolvedBoard } = $props();
  const board = untrack(() => props.board);
  setLanguage({ locale: getLanguage().locale, t: board.words });

  // A new input, or a link, takes the run away from the player.
  $effect(() => {
    void board.supplied?.lesson.input;
    if (!board.player.recorded) untrack(() => board.redraw());
  });
  onDestroy(() => board.stop());

  /** A table of so few rows leaves a phone room for a third card. */
  const FEW_ROWS = 4;
  const short = $derived.by(() => {
    const axes = board.picture ? new StoreCells(board.picture.run).axes() : [];
    return axes.slice(0, -1).reduce((rows, { length }) => rows * length, 1) <= FEW_ROWS;
  });
</script>

<div class={['solved', { short }]} data-board>
  <Figure {board} showsText>
    {#snippet bar(actions)}<InputBar method="table">{@render actions()}</InputBar>{/snippet}
  </Figure>
</div>

<style>
  .solved {
    --stage: clamp(24rem, 100svh - 13rem, 32rem);
  }
  /* The page has the text just above, so a phone gives its room to the table. */
  @media screen and (max-width: 700px) {
    .solved {
      --stage: clamp(22rem, 100svh - 16.5rem, 34rem);
    }
    .solved :global(.board.has-text) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
    .solved :global(.board > .written) {
      display: none;
    }
  }
  /* A sentence here also says what its cell means. */
  .solved :global(.board.board) {
    --stacked-words: 10rem;
  }
  .solved :global(.board.board.looped) {
    --stacked-words: 11.25rem;
  }
  @media screen and (max-width: 700px) {
    .solved.short :global(.board.board.board) {
      --stacked-words: 15rem;
    }
  }
</style>
