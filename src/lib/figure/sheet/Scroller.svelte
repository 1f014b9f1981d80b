<!-- Scrollbars for a sheet. The browser scrolls an empty box; the drawing stays put inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Position } from './plane';
  import { settle, type SheetWindow } from './window';

  interface Props {
    view: SheetWindow;
    height: number;
    outgrows: boolean;
    onpan: (origin: Position) => void;
    children: Snippet;
  }
  const { view, height, outgrows, onpan, children }: Props = $props();
  const { plane, geometry, origin } = $derived(view);

  /** Firefox draws nothing in a box much longer than this. */
  const LONGEST_SCROLL = 4_000_000;

  /** How far the scrollbars move for one row and for one column. */
  const stepY = $derived(Math.min(geometry.pitchY, LONGEST_SCROLL / plane.rows.length));
  const stepX = $derived(Math.min(geometry.pitchX, LONGEST_SCROLL / plane.columns.length));

  let scroller: HTMLElement;

  /** Where the scrollbars point, if that is not where the view is. */
  function scrolledTo(): Position | undefined {
    const at = settle(view, {
      row: scroller.scrollTop / stepY,
      column: scroller.scrollLeft / stepX,
    });
    return at.row === origin.row && at.column === origin.column ? undefined : at;
  }

  function onscroll(): void {
    // A scroll is reported a frame late, when the sheet may have gone.
    const at = scroller && scrolledTo();
    if (at) onpan(at);
  }

  $effect(() => {
    if (scrolledTo()) scroller.scrollTo(origin.column * stepX, origin.row * stepY);
  });
</script>

<div class={['scroller', { outgrows }]} style:height="{height}px" bind:this={scroller} {onscroll}>
  <div
    class="extent"
    style:width="calc(100% + {(plane.columns.length - geometry.columns) * stepX}px)"
    style:height="calc(100% + {(plane.rows.length - geometry.rows) * stepY}px)"
  >
    {@render children()}
  </div>
</div>

<style>
  .scroller {
    overflow: hidden;
    outline: none;
    /* So that a change to the drawing lays out nothing round it. */
    contain: strict;
  }
  .outgrows {
    overflow: auto;
    scrollbar-width: thin;
  }
  .extent > :global(svg) {
    position: sticky;
    top: 0;
    left: 0;
  }
  @media print {
    .scroller,
    .extent {
      width: auto !important;
      height: 100% !important;
      contain: none;
      overflow: hidden;
    }
  }
</style>
