<!-- The live cells that are in sight, as an ARIA grid. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { exact, shorten } from '../../i18n/numbers';
  import type { Moment } from '../../trace/moment';
  import type { Key } from '../../trace/key';
  import type { Spotlight } from '../spotlight';
  import Cell from './Cell.svelte';
  import { type CellState, seatsOf, stateOf } from './cells';
  import Corner from './Corner.svelte';
  import type { Position } from './plane';
  import type { Sheet } from './sheet';
  import { keepUnchanged } from './unchanged';
  import { isInSight, type SheetWindow } from './window';

  interface Props {
    view: SheetWindow;
    moment: Moment;
    sheet: Sheet;
    spotlight: Spotlight;
    chosen?: Key;
    /** The grid's tab stop. Without one, the cells are only a picture. */
    focus?: Position;
    /** Whether the cells carry the test hooks. */
    live: boolean;
  }
  const { view, moment, sheet, spotlight, chosen, focus, live }: Props = $props();
  const { t } = getLanguage();

  const table = $derived(moment.table);
  // A focused cell stays in the page when the view leaves it, or the focus would be lost.
  const stray = $derived(focus && !isInSight(view, focus) ? focus : undefined);
  const seats = $derived(seatsOf(view, table, stray));
  const keep = keepUnchanged<CellState[]>();
  const rows = $derived.by(() => {
    const showing = { moment, sheet, spotlight, chosen, focus };
    return keep(seats.map((row) => row.map((seat) => stateOf(seat, showing))));
  });

  // When the view moves, the same elements show other cells, which is far quicker than making new
  // ones. While one has the focus, each must keep to its cell instead.
  let grid: SVGGElement | undefined;
  let lastAnchor: Position;
  const anchor = $derived.by(() => {
    const { origin } = view;
    return grid?.matches(':focus-within') ? lastAnchor : (lastAnchor = origin);
  });

  /** A cell's name must hold the words that it shows, for readers who give commands by voice. */
  function spoken({ used, value, seat }: CellState): string {
    if (value === undefined) return t(used ? 'cell.empty' : 'cell.unused');
    const [full, short] = [exact(value), shorten(value, seat.geometry.characters)];
    if (full === short) return full;
    return typeof value === 'boolean' ? `${full} (${short})` : `${full} ≈ ${short}`;
  }

  function labelOf(cell: CellState): string {
    const part = cell.dropped ? 'dropped' : cell.part;
    const corner = cell.corner && t('cell.corner', { item: cell.corner });
    const said = [spoken(cell), corner, cell.mark, part && t(`cell.${part}`)];
    return `${cell.seat.name}: ${said.filter(Boolean).join(', ')}`;
  }
</script>

<g
  bind:this={grid}
  role="grid"
  aria-label={table.name}
  aria-rowcount={view.plane.rows.length}
  aria-colcount={view.plane.columns.length}
>
  {#each rows as cells (cells[0].seat.row - anchor.row)}
    <g role="row" aria-rowindex={cells[0].seat.row + 1}>
      {#each cells as cell (cell.seat.column - anchor.column)}
        {const seat = $derived(cell.seat)}
        <g
          role="gridcell"
          aria-colindex={seat.column + 1}
          aria-label={labelOf(cell)}
          aria-selected={cell.chosen}
          tabindex={cell.tabindex}
          data-cell={live && cell.used ? seat.key.slice(seat.owner ? 1 : 0).join(',') : undefined}
          data-table={live && cell.used ? seat.owner : undefined}
          data-value={live ? cell.value : undefined}
          data-state={live ? cell.part : undefined}
          transform={seat.box ? `translate(${seat.box.x},${seat.box.y})` : 'scale(0)'}
        >
          <Cell {cell} />
        </g>
      {/each}
    </g>
  {/each}
</g>
<!-- Inside a cell, a corner's number would run into the value's as the cell's visible words. -->
{#if sheet.corner}
  <g class="corners" aria-hidden="true">
    {#each rows.flat() as { seat: { box, name, geometry }, corner, look } (name)}
      {#if box && corner}
        <g class={look} transform="translate({box.x},{box.y})">
          <Corner text={corner} font={geometry.font} />
        </g>
      {/if}
    {/each}
  </g>
{/if}

<style>
  .corners {
    pointer-events: none;
  }
  .current {
    --corner: var(--card);
  }
  [role='gridcell'] {
    outline: none;
  }
</style>
