<script lang="ts">
  import { range } from 'd3';
  import { shorten } from '../../i18n/numbers';
  import { earlierInSight, type EarlierRows } from './sheet';
  import type { SheetWindow } from './window';

  const { view, earlier }: { view: SheetWindow; earlier: EarlierRows } = $props();
  const { geometry, origin } = $derived(view);
  const { earlierPitch, cellWidth } = $derived(geometry);

  const height = $derived(earlierPitch * 0.8);
</script>

<g aria-hidden="true">
  {#each earlierInSight(earlier, geometry.earlierRows) as row, slot (slot)}
    <g transform="translate({geometry.left},{geometry.earlierTop + slot * earlierPitch})">
      <text class="row-label" x="-9" y={height / 2}>{earlier.label(row)}</text>
      {#each range(geometry.columns) as offset (offset)}
        {const value = $derived(earlier.value(row, origin.column + offset))}
        {const look = $derived(earlier.look?.(row, origin.column + offset))}
        {const x = $derived(offset * geometry.pitchX)}
        <g class={look}>
          {#if look}<rect {x} width={cellWidth} {height} rx="6" />{/if}
          <text
            class="value"
            x={x + cellWidth / 2}
            y={height / 2}
            style:font-size="{Math.min(13, geometry.font)}px"
          >
            {value === undefined ? '' : shorten(value, geometry.characters)}
          </text>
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
