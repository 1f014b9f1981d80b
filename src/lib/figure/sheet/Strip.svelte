<!-- The input above a sheet: as many items as there is room for. -->
<script lang="ts">
  import { range } from 'd3';
  import { exact, shorten } from '../../i18n/numbers';
  import type { Box } from '../route';
  import { DIGIT } from './geometry';
  import type { Strip } from './sheet';
  import { keepUnchanged } from './unchanged';
  import type { SheetWindow } from './window';

  interface Item extends Box {
    font: number;
    text: string;
    look: string;
    note: string | undefined;
  }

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

  const y = $derived(aligned && strip.note ? 18 : aligned ? 3 : 6);
  const limit = $derived(view.plane.isRow ? geometry.earlierTop : geometry.headerY - 10);
  const height = $derived(aligned ? limit - y - (strip.note ? 16 : 1) : 32);
  const x = (index: number): number => geometry.left + (index - first) * pitch;

  function itemAt(index: number): Item {
    const note = strip.note?.(index);
    return {
      x: x(index),
      y,
      width: boxWidth,
      height,
      font: Math.min(font, height * 0.72),
      text: shorten(items[index], Math.floor((boxWidth - 3) / (font * DIGIT))),
      look: strip.look(index),
      note: pitch < 62 ? note?.split(' ')[0] : note,
    };
  }

  const keep = keepUnchanged<Item>();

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
  {#each keep(range(first, first + count).map(itemAt)) as item, slot (slot)}
    <g
      class="item {item.look}"
      display={item.text === '' ? 'none' : undefined}
      transform="translate({item.x},{item.y})"
    >
      <rect width={item.width} height={item.height} rx={Math.min(8, item.height / 4)} />
      <text class="value" x={item.width / 2} y={item.height / 2} style:font-size="{item.font}px">
        {item.text}
      </text>
      <text class="note" x={item.width / 2} y="-9">{item.note}</text>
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
