<!-- A window on a table of any size. It follows the run, and the reader can move it. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import type { Moment } from '../../trace/moment';
  import { type Key, sameKey } from '../../trace/key';
  import type { Player } from '../player.svelte';
  import type { Spotlight } from '../spotlight';
  import Drawing from './Drawing.svelte';
  import { fit, type Needs, needsOf } from './geometry';
  import { planeOf, type Position } from './plane';
  import type { Sheet } from './sheet';
  import { describePart, follow, isInSight, moveFocus, nearestInSight, settle } from './window';

  interface Props {
    moment: Moment;
    sheet: Sheet;
    spotlight: Spotlight;
    player?: Player;
    chosen?: Key;
  }
  let { moment, sheet, spotlight, player, chosen = $bindable() }: Props = $props();
  const { t } = getLanguage();

  /** The overview's height, and a scrollbar's thickness. */
  const BAR = 58;
  const SCROLLBAR = 12;

  /** Firefox draws nothing in a box much longer than this. */
  const LONGEST_SCROLL = 4_000_000;

  // A first guess lets a figure be drawn for print before it has ever been measured.
  let room = $state({ width: 640, height: 300 });
  let zoom = $state(1);
  let scroller: HTMLElement;

  const table = $derived(moment.table);
  const plane = $derived(planeOf(table));
  const needs: Needs = $derived(
    needsOf(
      table,
      plane,
      untrack(() => sheet),
    ),
  );
  const outgrows = $derived.by(() => {
    const { rows, columns } = fit(needs, room.width, room.height);
    return rows < needs.rows || columns < needs.columns;
  });
  // Beside a tree on a phone, an overview would leave no room for the cells.
  const bar = $derived(outgrows && room.height > 230 && room.width > 300 ? BAR : 0);
  const width = $derived(room.width - (outgrows ? SCROLLBAR : 0));
  const height = $derived(room.height - bar - (outgrows ? SCROLLBAR : 0));
  const geometry = $derived(fit(needs, width, height, outgrows ? zoom : 1));

  let wanted: Position = $state.raw({ row: 0, column: 0 });
  const origin = $derived(settle({ plane, geometry }, wanted));
  const view = $derived({ plane, geometry, origin });

  const main = $derived(spotlight.asked ?? spotlight.key);
  const current = $derived(main && plane.positionOf(main));
  const lost = $derived(Boolean(current && !isInSight(view, current)));
  /** The reader has moved away, so play must not pull the view back. */
  let away = false;

  function moveTo(position: Position): void {
    if (position.row !== origin.row || position.column !== origin.column) wanted = position;
  }

  function showCurrent(): void {
    away = false;
    const reads = spotlight.arrows.filter(({ to }) => sameKey(main, to));
    // Before the first step, the view waits where that step will be.
    if (!current && moment.step === 0)
      moveTo(follow(view, plane.positionOf(moment.outline(1).key)));
    if (current)
      moveTo(
        follow(
          view,
          current,
          reads.map(({ from }) => plane.positionOf(from)),
        ),
      );
  }

  function pan(position: Position): void {
    moveTo(settle(view, position));
    away = lost;
  }

  $effect.pre(() => {
    void [moment, main, room];
    untrack(() => (away && player?.playing) || showCurrent());
  });

  $effect.pre(() => {
    if (chosen) untrack(() => pan(follow(view, plane.positionOf(chosen as Key))));
  });

  /** How far the scrollbars move for one row and for one column. */
  const [stepY, stepX] = $derived([
    Math.min(geometry.pitchY, LONGEST_SCROLL / needs.rows),
    Math.min(geometry.pitchX, LONGEST_SCROLL / needs.columns),
  ]);

  function scrolledTo(): Position {
    const [row, column] = [scroller.scrollTop / stepY, scroller.scrollLeft / stepX];
    return settle(view, { row, column });
  }

  function onscroll(): void {
    // A scroll is reported a frame late, when the sheet may have gone.
    if (!scroller) return;
    const { row, column } = scrolledTo();
    if (row !== origin.row || column !== origin.column) pan({ row, column });
  }

  $effect(() => {
    const { row, column } = scrolledTo();
    if (row === origin.row && column === origin.column) return;
    scroller.scrollTo(origin.column * stepX, origin.row * stepY);
  });

  $effect(() => {
    player?.show({ ...origin, rows: geometry.rows, columns: geometry.columns });
  });

  function setZoom(next: number): void {
    const middle = {
      row: origin.row + geometry.rows / 2,
      column: origin.column + geometry.columns / 2,
    };
    zoom = next;
    moveTo({ row: middle.row - geometry.rows / 2, column: middle.column - geometry.columns / 2 });
    if (!away) showCurrent();
  }

  /** The focused cell. While the focus is elsewhere, the tab stop is a cell in sight. */
  let focused: Position | undefined = $state.raw();
  const focus = $derived(focused ?? nearestInSight(view, current ?? origin));

  function positionOf(event: Event): Position | undefined {
    const cell = (event.target as Element).closest<SVGElement>('[tabindex][data-position]');
    const [row, column] = cell?.dataset.position?.split(',').map(Number) ?? [];
    return cell ? { row, column } : undefined;
  }

  function choose(position: Position | undefined): void {
    const key = position && plane.keyAt(position);
    chosen = key && sameKey(chosen, key) ? undefined : key;
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = moveFocus(view, focus, event);
    if (target) {
      pan(follow(view, target));
      flushSync();
      const selector = `[tabindex][data-position="${target.row},${target.column}"]`;
      scroller.querySelector<SVGElement>(selector)?.focus({ preventScroll: true });
    } else if (event.key === 'Enter' || event.key === ' ') choose(focus);
    else if (event.key === 'Escape') chosen = undefined;
    else return;
    event.preventDefault();
  }

  function measure(element: HTMLElement): () => void {
    const read = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && (width !== room.width || height !== room.height)) room = { width, height };
    };
    untrack(read);
    const observer = new ResizeObserver(read);
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class="sheet" {@attach measure}>
  <!-- svelte-ignore a11y_no_static_element_interactions (events bubble up from the cells) -->
  <div
    class={['scroller', { outgrows }]}
    style:height="{room.height - bar}px"
    bind:this={scroller}
    {onscroll}
    {onkeydown}
    onclick={(event) => choose(positionOf(event))}
    onfocusin={(event) => (focused = positionOf(event))}
    onfocusout={(event) =>
      scroller.contains(event.relatedTarget as Node) || queueMicrotask(() => (focused = undefined))}
  >
    <!-- The browser scrolls this; the drawing stays put and shows the matching cells. -->
    <div
      class="extent"
      style:width="calc(100% + {(needs.columns - geometry.columns) * stepX}px)"
      style:height="calc(100% + {(needs.rows - geometry.rows) * stepY}px)"
    >
      <Drawing {view} {width} {height} {moment} {sheet} {spotlight} {chosen} {focus} {player} />
    </div>
  </div>
  {#if outgrows}<p class="part">{describePart(view, t)}</p>{/if}
  {#if bar}
    {#await import('./Navigator.svelte') then { default: Navigator }}
      <Navigator
        {view}
        {moment}
        {zoom}
        {lost}
        onpan={pan}
        onzoom={setZoom}
        onreturn={showCurrent}
      />
    {/await}
  {/if}
</div>

<style>
  .sheet {
    height: 100%;
    overflow: hidden;
  }
  .scroller {
    overflow: hidden;
    outline: none;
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
  .part {
    display: none;
  }
  @media print {
    .sheet {
      display: grid;
      grid-template-rows: minmax(0, 1fr) auto;
    }
    .part {
      display: block;
      margin: 0;
      font-size: 0.8rem;
      text-align: center;
    }
    .scroller,
    .extent {
      width: auto !important;
      height: 100% !important;
      overflow: hidden;
    }
  }
</style>
