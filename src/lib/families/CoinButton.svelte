<!-- A coin to press. -->
<script lang="ts">
  // Spread on the button, these would add Svelte's code for spreads to the script of every page.
  interface Props {
    coin: number;
    label: string;
    refused?: boolean;
    onclick: () => void;
  }
  const { coin, label, refused, onclick }: Props = $props();
</script>

<button class="blue on-paper" aria-label={label} aria-disabled={refused} {onclick}>{coin}</button>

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
