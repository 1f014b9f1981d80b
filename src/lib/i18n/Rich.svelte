<script lang="ts">
  import type { Text } from './translate';

  const { text }: { text: Text } = $props();
</script>

{#each text as piece, index (index)}<span class={piece.style}>{piece.text}</span>{/each}

<style>
  .b,
  .blue,
  .orange,
  .violet {
    font-weight: 650;
  }
  .blue,
  .orange,
  .violet {
    color: var(--tone);
  }
  .code {
    font-family: var(--mono);
    font-size: 0.94em;
    font-weight: 600;
  }
</style>
