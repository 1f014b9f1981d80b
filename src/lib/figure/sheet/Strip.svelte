<!-- The input above a sheet: as many items as there is room for. -->
<script lang="ts">
  import { range } from 'd3';
  import { exact, shorten } from '../../i18n/numbers';
  import { DIGIT } from './geometry';
  import type { Strip } from './sheet';
  import type { SheetWindow } from './window';

  const { view, strip, width }: { view: SheetWindow; strip: Strip; width: number } = $props();
  const { geometry, origin } = $derived(view);
  const { aligned, items } = $derived(strip);

  const longest = $derived(aligned ? 0 : Math.max(...items.map((item) => exact(item).length)));
  const pitch = $derived(aligned ? geometry.pitchX : Math.max(42, longest * 9 + 20));
  const boxWidth = $derived(aligned ? geometry.cellWidth : pitch - 6);
  const font = $derived(aligned ? geometry.font : 15);
  const count = $derived(
    aligned
      ? geometry.columns
      : Math.min(items.length, Math.max(1, Math.floor((width - geometry.left - 16) / pitch))),
  );
  const page = $derived(Math.floor(Math.max(0, strip.focus ?? 0) / count) * count);
  const first = $derived(aligned ? origin.column : Math.min(page, items.length - count));

  const y = $derived(aligned ? 18 : 6);
  const limit = $derived(view.plane.isRow ? geometry.earlierTop : geometry.headerY - 10);
  const height = $derived(aligned ? limit - y - 16 : 32);
  const x = (index: number): number => geometry.left + (index - first) * pitch;

  /** An end that is out of sight is left open. */
  function bracket([from, to]: [number, number]): string {
    const [a, b] = [Math.max(from, first), Math.min(to, first + count - 1)];
    if (a > b) return '';
    const line = y + height + 10;
    return `M${x(a)},${a === from ? line - 6 : line}V${line}H${x(b) + boxWidth}${b === to ? 'v-6' : ''}`;
  }
</script>

<g aria-hidden="true">
  <text class="row-label" x={geometry.left - 9} y={y + height / 2}>
    {strip.label}{first > 0 && !aligned ? ' …' : ''}
  </text>
  {#each range(first, first + count) as index, slot (slot)}
    {const note = $derived(strip.note?.(index))}
    <g
      class="item {strip.look(index)}"
      display={items[index] === '' ? 'none' : undefined}
      transform="translate({x(index)},{y})"
    >
      <rect width={boxWidth} {height} rx={Math.min(8, height / 4)} />
      <text class="value" x={boxWidth / 2} y={height / 2} style:font-size="{font}px">
        {shorten(items[index], Math.floor((boxWidth - 3) / (font * DIGIT)))}
      </text>
      {#if note}<text class="note" x={boxWidth / 2} y="-9">
          {pitch < 62 ? note.split(' ')[0] : note}
        </text>{/if}
    </g>
  {/each}
  {#if !aligned && first + count < items.length}
    <text x={x(first + count) + 4} y={y + height / 2}>…</text>
  {/if}
  {#if strip.bracket}<path d={bracket(strip.bracket)} />{/if}
</g>

<style>
  rect {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 1.2;
  }
  .value {
    fill: var(--ink);
    font-family: var(--mono);
  }
  .note {
    fill: var(--tone);
  }
  :is(.blue, .orange, .violet) rect {
    fill: var(--tone-soft);
    stroke: var(--tone);
    stroke-width: 1.6;
  }
  .active rect {
    fill: var(--ink);
  }
  .active .value {
    fill: var(--card);
  }
  .spent rect {
    fill: var(--inset);
    stroke: var(--line);
  }
  .spent .value {
    fill: var(--muted);
  }
  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.4;
  }
</style>
