<!-- Why a link could not be read, or why a part of the board did not arrive. -->
<script lang="ts">
  import { loadMessages } from '../../i18n/catalog';
  import { getLanguage } from '../../i18n/context';
  import { translator } from '../../i18n/translate';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Board } from '../board.svelte';

  const { board }: { board: Board } = $props();
  const { locale } = getLanguage();
  const { broken, failed } = $derived(board);
</script>

{#if failed}<LoadFailed />{/if}
{#if broken}
  {#await loadMessages(locale.id, 'input').then(translator) then say}
    <p role="alert">{say('link.broken', { reason: say(broken.message, broken.params) })}</p>
  {:catch}
    <LoadFailed />
  {/await}
{/if}

<style>
  p {
    margin: 0 0 0.5rem;
  }
</style>
