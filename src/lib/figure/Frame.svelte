<!-- A figure's root: what it holds, the controls under that, and the keys for them. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { watchSight } from '../ui/sight';
  import { figureId } from '../links/parts';
  import Controls from './Controls.svelte';
  import type { Player } from './player.svelte';
  import { handleShortcut } from './shortcuts';

  interface Props {
    method: string;
    title: string;
    player: Player;
    onsight?: (inSight: boolean) => void;
    children: Snippet;
  }
  const { method, title, player, onsight, children }: Props = $props();

  // Until the page's script runs, a press would be lost.
  let live = $state(false);
  onMount(() => {
    live = true;
    return () => player.pause();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from its controls) -->
<section
  id={figureId(method)}
  class="figure card"
  data-method={method}
  aria-label={title}
  tabindex="-1"
  onkeydown={(event) => handleShortcut(event, player)}
  {@attach onsight && watchSight(onsight)}
>
  <fieldset role="none" disabled={!live}>
    {@render children()}
    <Controls {player} />
  </fieldset>
</section>

<style>
  .figure {
    font-size: 0.94rem;
    line-height: 1.45;
    outline: none;
    break-inside: avoid;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  /* The picture in the page's HTML is not the one that a link asks for. See src/app.html. */
  :global(.linked) fieldset:disabled :global(.stage > *) {
    display: none;
  }
  /* The same height with or without a picture, so that nothing below ever moves. */
  .figure :global(.stage-space) {
    height: clamp(28rem, 100svh - 11rem, 33.5rem);
  }
  /* A step then lays out the stage alone, and not the whole page. */
  @media screen {
    .figure :global(.stage-space) {
      contain: size layout;
    }
  }
  @media (max-width: 900px) {
    .figure :global(.stage-space) {
      height: calc(clamp(32rem, 100svh - 22rem, 38rem) - var(--above-stage, 0rem));
    }
  }
  @media (max-width: 660px) {
    .figure :global(.stage-space) {
      height: clamp(25rem, 100svh - 15.25rem, 34rem);
    }
    /* Two lists take one more line above the stage. */
    .figure:has(:global(.list + .list)) :global(.stage-space) {
      --phone-words: 9.25rem;
      height: clamp(22.5rem, 100svh - 17.75rem, 34rem);
    }
  }
  @media (max-height: 500px) and (min-width: 561px) {
    .figure :global(.stage-space) {
      height: max(14rem, 100svh - 6.5rem);
    }
  }
  @media print {
    .figure :global(.stage-space) {
      height: auto;
      min-height: 0;
    }
  }
</style>
