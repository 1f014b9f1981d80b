<!-- The look of one cell, drawn from its top left corner. -->
<script lang="ts">
  import { shorten } from '../../i18n/numbers';
  import { isInfinite } from '../../values/value';
  import type { CellState } from './cells';

  const { cell }: { cell: CellState } = $props();

  // One value for it all: with a hundred cells in sight, each further one is dear to keep up.
  const face = $derived.by(() => {
    const { seat, value, look, blank, dropped, tone, mark, corner, chosen, vacant } = cell;
    const { cellWidth: width, cellHeight: height, font, characters } = seat.geometry;
    const content = value === undefined || blank ? 'empty' : value == 0 ? 'zero' : 'filled';
    const states = { chosen, dropped, marked: mark, impossible: isInfinite(value) };
    const text = value === undefined || look === 'unused' ? '' : shorten(value, characters);
    const shown = text || (look === 'current' || look === 'asked' ? vacant : '');
    const showsMark = !shown && look !== 'unused' && mark && width > 44;
    return {
      classes: ['cell', look, content, tone, states],
      width,
      height,
      font: showsMark ? undefined : `${font}px`,
      y: height / 2 + (corner ? 4 : 0),
      shown: showsMark ? mark : shown,
      style: showsMark ? 'mark' : undefined,
      hasBadge: look === 'asked' && text,
    };
  });
</script>

<g class={face.classes}>
  <rect width={face.width} height={face.height} rx={Math.min(8, face.height / 5)} />
  <!-- Every cell has this, because changing its words is much quicker than making it. -->
  <text class={face.style} x={face.width / 2} y={face.y} style:font-size={face.font}>
    {face.shown}
  </text>
  {#if cell.look === 'unused'}<circle cx={face.width / 2} cy={face.height / 2} r="1.5" />{/if}
  {#if face.hasBadge}
    <circle class="badge" cx={face.width - 3} cy={face.height - 3} r="8" />
    <text class="mark query" x={face.width - 3} y={face.height - 3}>?</text>
  {/if}
</g>

<style>
  rect {
    fill: var(--cell);
    stroke: var(--edge);
  }
  text:not(.mark) {
    fill: var(--ink);
    font-family: var(--mono);
  }
  circle {
    fill: var(--edge);
  }
  .filled,
  .zero {
    cursor: pointer;
  }
  .zero rect,
  .empty rect {
    fill: var(--card);
  }
  .zero text,
  .empty text {
    fill: var(--muted);
  }
  .empty rect {
    stroke-dasharray: 3 4;
  }
  .impossible rect {
    fill: var(--inset);
    stroke-dasharray: 1 2.5;
  }
  .dropped rect {
    fill: transparent;
    stroke: none;
  }
  .dropped text:not(.mark) {
    fill: var(--muted);
    text-decoration: line-through;
  }
  .marked rect {
    stroke: var(--good);
    stroke-width: 1.6;
  }
  .unused rect {
    fill: transparent;
    stroke: none;
  }
  .read rect {
    fill: var(--tone-soft);
    stroke: var(--tone);
    stroke-width: 2;
  }
  .read text {
    fill: var(--ink);
  }
  .current rect {
    fill: var(--ink);
    stroke: var(--ink);
    stroke-dasharray: none;
  }
  .current text {
    fill: var(--card);
    font-weight: 700;
  }
  .asked rect {
    fill: var(--marker);
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-dasharray: none;
  }
  .badge {
    fill: var(--ink);
  }
  .asked .query {
    fill: var(--card);
    font-weight: 700;
  }
  .chosen rect {
    stroke: var(--chosen);
    stroke-width: 3.5;
  }
  :global(:focus-visible) > .cell rect {
    stroke: var(--focus);
    stroke-width: 4;
    stroke-dasharray: none;
  }
</style>
