<!-- What a puzzle says after a move. It keeps room for two lines, so that nothing below it jumps. -->
<script lang="ts">
  import Rich from '../../i18n/Rich.svelte';
  import type { Text } from '../../i18n/translate';

  const { text }: { text: Text } = $props();
</script>

<p aria-live="polite"><Rich {text} /></p>

<style>
  p {
    min-height: 3.3em;
  }
</style>
