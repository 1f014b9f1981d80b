<!-- A small item of the input, in the top left corner of a cell. -->
<script lang="ts">
  const { text, x = 0, height }: { text: string; x?: number; height: number } = $props();
  const size = $derived(Math.max(9.5, Math.min(height * 0.28, 13)));
</script>

<text x={x + size * 0.4} y={size * 0.75} style:font-size="{size}px">{text}</text>

<style>
  text {
    fill: var(--corner, var(--muted));
    text-anchor: start;
  }
</style>
