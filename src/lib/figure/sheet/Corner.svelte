<!-- A small item of the input, in the top left corner of a cell. -->
<script lang="ts">
  const { text, x = 0, font = 0 }: { text: string; x?: number; font?: number } = $props();
  // Smaller than the cell's own font, but never too small to read.
  const size = $derived(Math.max(9.5, font * 0.72));
</script>

<text x={x + size * 0.4} y={size * 0.68} style:font-size="{size}px">{text}</text>

<style>
  text {
    fill: var(--corner, var(--muted));
    text-anchor: start;
  }
</style>
