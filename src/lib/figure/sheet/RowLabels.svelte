<!-- What stands to the left of each row in sight. -->
<script lang="ts">
  import { range } from 'd3';
  import { shorten } from '../../i18n/numbers';
  import { type Geometry, NOTE_ROOM } from './geometry';
  import type { Sheet } from './sheet';
  import { keepUnchanged } from './unchanged';
  import type { SheetWindow } from './window';

  interface Label {
    geometry: Geometry;
    text: string;
    note: string | undefined;
    item: string | undefined;
    lit: boolean;
  }

  /** `current` is the row of the current cell. */
  const { view, sheet, current }: { view: SheetWindow; sheet: Sheet; current?: number } = $props();

  const keep = keepUnchanged<Label>();
  const labels = $derived.by(() => {
    const { plane, geometry, origin } = view;
    return range(origin.row, origin.row + geometry.rows).map((row): Label => {
      const key = plane.rows.at(row);
      return {
        geometry,
        text: sheet.rowLabel(key),
        note: sheet.rowNote?.(key),
        item: sheet.rowItem?.(key),
        lit: row === current,
      };
    });
  });
</script>

<g aria-hidden="true">
  {#each keep(labels) as { geometry, text, note, item, lit }, slot (slot)}
    {const y = $derived(geometry.top + slot * geometry.pitchY + geometry.cellHeight / 2)}
    <text class={['row-label', { lit }]} x={geometry.left - 9} y={note ? y - 6 : y}>{text}</text>
    {#if note}<text class="row-label note" x={geometry.left - 9} y={y + 7}>{note}</text>{/if}
    {#if item}
      {const edge = $derived(geometry.left - (sheet.rowNote ? NOTE_ROOM : 0))}
      {const narrow = $derived(edge < 90)}
      {const size = $derived(Math.min(geometry.cellHeight, narrow ? 24 : 32))}
      <g class={['item', { active: lit }]} transform="translate({edge - (narrow ? 57 : 72)},{y})">
        <rect x={-size / 2} y={-size / 2} width={size} height={size} rx="6" />
        <text style:font-size="{item.length > 2 ? 9.5 : 14}px">{shorten(item, 4)}</text>
      </g>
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
  .lit {
    fill: var(--ink);
    font-weight: 700;
  }
</style>
