<!-- Marks the first cell in which two runs differ. -->
<script lang="ts">
  import type { Key } from '../../trace/key';
  import { boxAt } from './geometry';
  import { isInSight, type SheetWindow } from './window';

  const { view, key }: { view: SheetWindow; key: Key } = $props();
  const position = $derived(view.plane.positionOf(key));
  const { x, y, width, height } = $derived(boxAt(view.geometry, view.origin, position));
</script>

{#if isInSight(view, position)}
  <g data-testid="difference" aria-hidden="true">
    <rect x={x - 2} y={y - 2} width={width + 4} height={height + 4} rx="9" />
    <circle cx={x + width} cy={y + height} r="8" />
    <text x={x + width} y={y + height}>≠</text>
  </g>
{/if}

<style>
  g {
    pointer-events: none;
  }
  rect {
    fill: none;
    stroke: var(--bad);
    stroke-width: 2.5;
  }
  circle {
    fill: var(--bad);
  }
  text {
    fill: var(--card);
    font-weight: 700;
  }
</style>
