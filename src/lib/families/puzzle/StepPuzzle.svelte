<!-- A puzzle in which the reader makes one move after another, and can take them back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import type { AnyPlay } from './play';

  interface Props {
    play: AnyPlay;
    /** The note that holds the moves. */
    note: string;
    /** The moves so far, as the note holds them. Without them, there is no Undo. */
    moves?: string | number[];
    children: Snippet;
    /** More controls for the last row. */
    more?: Snippet;
  }
  const { play, note, moves, children, more }: Props = $props();
  const { t } = getLanguage();
</script>

<div class="puzzle">
  {@render children()}
  <div class="row">
    {#if moves !== undefined}
      <button class="small" onclick={() => play.note({ [note]: moves.slice(0, -1) })}>
        {t(`${play.name}.undo`)}
      </button>
    {/if}
    <button class="small" onclick={() => play.note({ [note]: '' })}>
      {t(`${play.name}.restart`)}
    </button>
    {@render more?.()}
  </div>
</div>

<style>
  .puzzle {
    text-align: center;
  }
  .puzzle > :global(.row) {
    justify-content: center;
  }
</style>
