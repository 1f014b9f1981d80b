<script lang="ts">
  import type { Span } from './sheet';
  import type { SheetWindow } from './window';

  const { view, spans }: { view: SheetWindow; spans: Span[] } = $props();
  const { geometry, origin } = $derived(view);

  /** Roughly: a Chinese character is twice as wide as a letter. */
  const widthOf = (text: string): number => text.replace(/[^ -~]/g, '..').length * 6.2;
</script>

<g aria-hidden="true" transform="translate({geometry.left},{geometry.headerY + 16})">
  {#each spans as { from, to, label, overhangs }, index (index)}
    {const first = $derived(Math.max(from - origin.column, 0))}
    {const last = $derived(Math.min(to - origin.column, geometry.columns - 1))}
    {const [start, end] = $derived([
      first * geometry.pitchX,
      last * geometry.pitchX + geometry.cellWidth,
    ])}
    <!-- Where room is short, the words before the colon stand for the whole label. -->
    {const text = $derived(
      [label, label.split(/[:：]/)[0]].find((each) => overhangs || widthOf(each) < end - start + 8),
    )}
    {#if first <= last}
      <path d="M{start},-5v5H{end}v-5" />
      <text class={{ tight: overhangs && geometry.pitchX < 36 }} x={(start + end) / 2} y="11">
        {text}
      </text>
    {/if}
  {/each}
</g>

<style>
  path {
    fill: none;
    stroke: var(--edge);
  }
  .tight {
    font-size: 9.5px;
  }
</style>
