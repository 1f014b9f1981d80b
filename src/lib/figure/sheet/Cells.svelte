<!-- The live cells that are in sight, with their headers, as an ARIA grid. -->
<script lang="ts">
  import { range } from 'd3';
  import { getLanguage } from '../../i18n/context';
  import { exact, shorten } from '../../i18n/numbers';
  import type { Moment } from '../../trace/moment';
  import { type Key, sameKey } from '../../trace/key';
  import type { Value } from '../../values/value';
  import type { Spotlight } from '../spotlight';
  import Cell from './Cell.svelte';
  import { boxAt } from './geometry';
  import { cellName, type Position } from './plane';
  import { hasCell, type Sheet } from './sheet';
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
    /** False for a row that stands under another and shares its indexes. */
    headed?: boolean;
  }
  const { view, moment, sheet, spotlight, chosen, focus, live, headed = true }: Props = $props();
  const { t } = getLanguage();
  const words = {
    empty: t('cell.empty'),
    unused: t('cell.unused'),
    current: t('cell.current'),
    read: t('cell.read'),
  };

  const { plane, geometry, origin } = $derived(view);
  const rowsInSight = $derived(range(origin.row, origin.row + geometry.rows));
  const columnsInSight = $derived(range(origin.column, origin.column + geometry.columns));
  const main = $derived(spotlight.asked ?? spotlight.key);
  const lit = $derived(main && plane.positionOf(main));

  // A focused cell stays in the page when the view leaves it, or the focus would be lost.
  const stray = $derived(focus && !isInSight(view, focus) ? focus : undefined);
  const including = (list: number[], extra: number): number[] =>
    list.includes(extra) ? list : [...list, extra].sort((a, b) => a - b);
  const rows = $derived(stray ? including(rowsInSight, stray.row) : rowsInSight);
  function columnsOf(row: number): number[] {
    if (row !== stray?.row) return columnsInSight;
    return rowsInSight.includes(row) ? including(columnsInSight, stray.column) : [stray.column];
  }

  const longestIndex = $derived(exact(plane.columns.at(plane.columns.length - 1)[0]).length + 1);
  const named = $derived(geometry.pitchX > (sheet.columnName.length + longestIndex + 3) * 7);

  const narrowItems = $derived(geometry.left < 90);
  const itemX = $derived(geometry.left - (narrowItems ? 57 : 72));

  function lookOf(key: Key, isRead: boolean): 'asked' | 'current' | 'read' | 'plain' {
    if (sameKey(main, key)) return spotlight.asked ? 'asked' : 'current';
    return isRead ? 'read' : 'plain';
  }

  /** A cell's name must hold the words that it shows, for readers who give commands by voice. */
  function spoken(value: Value | undefined): string {
    if (value === undefined) return words.empty;
    const [full, short] = [exact(value), shorten(value, geometry.characters)];
    return full === short ? full : `${full} ≈ ${short}`;
  }

  function markOf(column: number): string {
    const fits =
      plane.isRow && geometry.pitchX > 92 && sameKey(sheet.mark?.key, plane.columns.at(column));
    return fits ? ` · ${sheet.mark?.label}` : '';
  }
</script>

<g
  role="grid"
  aria-label={moment.table.name}
  aria-rowcount={plane.rows.length}
  aria-colcount={plane.columns.length}
>
  {#each rows as row (row)}
    <g role="row" aria-rowindex={row + 1}>
      {#each columnsOf(row) as column (column)}
        {const key = $derived(plane.keyAt({ row, column }))}
        {const used = $derived(hasCell(sheet, moment, key))}
        {const value = $derived(used ? moment.value(key) : undefined)}
        {const arrow = $derived(spotlight.arrows.find(({ from }) => sameKey(from, key)))}
        {const state = $derived(sameKey(spotlight.key, key) ? 'current' : arrow && 'read')}
        {const mark = $derived(sameKey(sheet.mark?.key, key) ? sheet.mark?.label : undefined)}
        {const said = $derived([used ? spoken(value) : words.unused, mark, state && words[state]])}
        {const box = $derived(boxAt(geometry, origin, { row, column }))}
        {const away = $derived(stray?.row === row && stray.column === column)}
        <g
          role="gridcell"
          aria-colindex={column + 1}
          aria-label="{cellName(moment.table, key)}: {said.filter(Boolean).join(', ')}"
          aria-selected={sameKey(chosen, key)}
          tabindex={focus && (focus.row === row && focus.column === column ? 0 : -1)}
          data-position="{row},{column}"
          data-cell={live && used ? key.join(',') : undefined}
          data-value={live ? value : undefined}
          data-state={live ? state : undefined}
          transform={away ? 'scale(0)' : `translate(${box.x},${box.y})`}
        >
          <Cell
            {geometry}
            {value}
            look={used && !sheet.idle?.(key) ? lookOf(key, Boolean(arrow)) : 'unused'}
            blank={sheet.blank?.(key)}
            tone={arrow?.tone}
            {mark}
            chosen={sameKey(chosen, key)}
            vacant={sheet.vacant}
          />
        </g>
      {/each}
    </g>
  {/each}
</g>

<g aria-hidden="true">
  {#each rowsInSight as row, slot (slot)}
    {const note = $derived(sheet.rowNote?.(plane.rows.at(row)))}
    {const y = $derived(geometry.top + slot * geometry.pitchY + geometry.cellHeight / 2)}
    <text
      class={['row-label', { lit: row === lit?.row }]}
      x={geometry.left - 9}
      y={note ? y - 6 : y}
    >
      {sheet.rowLabel(plane.rows.at(row))}
    </text>
    {#if note}<text class="row-label note" x={geometry.left - 9} y={y + 7}>{note}</text>{/if}
    {const item = $derived(sheet.rowItem?.(plane.rows.at(row)))}
    {#if item}
      {const size = $derived(Math.min(geometry.cellHeight, narrowItems ? 24 : 32))}
      <g class={['item', { active: row === lit?.row }]} transform="translate({itemX},{y})">
        <rect x={-size / 2} y={-size / 2} width={size} height={size} rx="6" />
        <text style:font-size="{item.length > 2 ? 9.5 : 14}px">{shorten(item, 4)}</text>
      </g>
    {/if}
  {/each}
  {#if headed && !named}
    <text class="row-label" x={geometry.left - 9} y={geometry.headerY}>{sheet.columnName}</text>
  {/if}
  {#each headed ? columnsInSight : [] as column, slot (slot)}
    {const index = $derived(
      shorten(plane.columns.at(column)[0], Math.floor(geometry.pitchX / 6.5)),
    )}
    <text
      class={{ lit: column === lit?.column }}
      x={geometry.left + slot * geometry.pitchX + geometry.cellWidth / 2}
      y={geometry.headerY}
    >
      {named && sheet.columnName ? `${sheet.columnName} = ${index}` : index}{markOf(column)}
    </text>
    {#if sheet.flag?.column === column}
      <text
        class="flag"
        x={geometry.left + slot * geometry.pitchX + geometry.cellWidth / 2}
        y={geometry.headerY + 15}
      >
        ≠ {sheet.flag.label}
      </text>
    {/if}
  {/each}
</g>

<style>
  .note {
    font-size: 10.5px;
  }
  .item rect {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 1.2;
  }
  .item text {
    fill: var(--ink);
    font-family: var(--mono);
  }
  .active rect {
    fill: var(--ink);
  }
  .active text {
    fill: var(--card);
  }
  .flag {
    fill: var(--bad);
    font-weight: 700;
  }
  [role='gridcell'] {
    outline: none;
  }
  .lit {
    fill: var(--ink);
    font-weight: 700;
  }
</style>
