<!-- A box whose contents may scroll, by keyboard too. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  const { label, children, ...rest }: { label: string } & HTMLAttributes<HTMLElement> = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div role="group" aria-label={label} tabindex="0" data-own-keys {...rest}>
  {@render children?.()}
</div>

<style>
  div {
    overflow: auto;
    scrollbar-width: thin;
  }
</style>
