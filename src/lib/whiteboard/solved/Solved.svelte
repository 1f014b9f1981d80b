<!-- The table of a practice problem's own recurrence, on the page's input. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { getLanguage, setLanguage } from '../../i18n/context';
  import InputBar from '../../lesson/InputBar.svelte';
  import Figure from '../page/Figure.svelte';
  import type { SolvedBoard } from './solved-board.svelte';

  const props: { board: SolvedBoard } = $props();
  const board = untrack(() => props.board);
  setLanguage({ locale: getLanguage().locale, t: board.words });

  // A new input, or a link, takes the run away from the player.
  $effect(() => {
    void board.supplied?.lesson.input;
    if (!board.player.recorded) untrack(() => board.redraw());
  });
  onDestroy(() => board.stop());
</script>

<div class="solved" data-board>
  <Figure {board} showsText>
    {#snippet bar(actions)}<InputBar method="table">{@render actions()}</InputBar>{/snippet}
  </Figure>
</div>

<style>
  .solved {
    --stage: clamp(24rem, 100svh - 13rem, 32rem);
  }
</style>
