<!-- A coin to press. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { coin, ...rest }: { coin: number } & HTMLButtonAttributes = $props();
</script>

<button class="blue on-paper" {...rest}>{coin}</button>

<style>
  button {
    min-width: 3.4rem;
    height: 3.4rem;
    padding-inline: 0.5rem;
    border: 2px solid var(--tone);
    border-radius: 2rem;
    background: var(--tone-soft);
    font: 600 1.1rem var(--mono);
  }
  button[aria-disabled='true'] {
    border: 2px dashed var(--edge);
    background: none;
  }
</style>
