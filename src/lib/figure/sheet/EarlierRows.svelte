<script lang="ts">
  import { range } from 'd3';
  import { shorten } from '../../i18n/numbers';
  import type { Value } from '../../values/value';
  import Corner from './Corner.svelte';
  import type { Geometry } from './geometry';
  import { earlierInSight, type EarlierRows } from './sheet';
  import { keepUnchanged } from './unchanged';
  import type { SheetWindow } from './window';

  interface FaintCell {
    geometry: Geometry;
    value: Value | undefined;
    corner: string | undefined;
    look: string | undefined;
  }

  const { view, earlier }: { view: SheetWindow; earlier: EarlierRows } = $props();
  const { geometry, origin } = $derived(view);
  const rows = $derived(earlierInSight(earlier, geometry.earlierRows));

  const keep = keepUnchanged<FaintCell[]>();
  const cellsOf = (row: number): FaintCell[] =>
    range(origin.column, origin.column + geometry.columns).map((column) => ({
      geometry,
      value: earlier.value(row, column),
      corner: earlier.corner?.(row, column),
      look: earlier.look?.(row, column),
    }));
  const heightOf = ({ earlierPitch }: Geometry): number => earlierPitch * 0.8;
</script>

<g aria-hidden="true">
  {#each keep(rows.map(cellsOf)) as cells, slot (slot)}
    <g transform="translate({geometry.left},{geometry.earlierTop + slot * geometry.earlierPitch})">
      <text class="row-label" x="-9" y={heightOf(geometry) / 2}>{earlier.label(rows[slot])}</text>
      {#each cells as { geometry, value, corner, look }, offset (offset)}
        {const x = $derived(offset * geometry.pitchX)}
        <g class={look}>
          {#if look}<rect {x} width={geometry.cellWidth} height={heightOf(geometry)} rx="6" />{/if}
          <text
            class="value"
            x={x + geometry.cellWidth / 2}
            y={heightOf(geometry) / 2 + (corner ? 4 : 0)}
            style:font-size="{Math.min(13, geometry.font)}px"
          >
            {value === undefined ? '' : shorten(value, geometry.characters)}
          </text>
          {#if corner}<Corner text={corner} {x} />{/if}
        </g>
      {/each}
    </g>
  {/each}
</g>

<style>
  .value {
    font-family: var(--mono);
  }
  rect {
    fill: none;
    stroke: var(--line);
    stroke-dasharray: 3 4;
  }
  g:is(.held, .active, .blue, .orange) > rect {
    stroke: var(--tone);
    stroke-dasharray: none;
  }
  .held > rect {
    --tone: var(--edge);
    fill: var(--cell);
  }
  .active > rect {
    fill: var(--cell);
    stroke-width: 2;
  }
  g:is(.held, .active, .blue, .orange) > .value {
    fill: var(--ink);
  }
</style>
