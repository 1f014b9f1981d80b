<!-- A box whose contents may scroll, by keyboard too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, style, children }: { label: string; style?: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div role="group" aria-label={label} tabindex="0" data-own-keys {style}>
  {@render children()}
</div>

<style>
  div {
    overflow: auto;
    scrollbar-width: thin;
  }
</style>
