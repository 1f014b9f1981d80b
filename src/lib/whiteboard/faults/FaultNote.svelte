<!-- A fault. Its words are fetched when the first one is met. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { loadBoardMessages, withMessages } from '../messages';
  import type FaultWords from './FaultWords.svelte';

  const props: ComponentProps<typeof FaultWords> = $props();
  const { locale, t } = getLanguage();
</script>

{#await withMessages(import('./FaultWords.svelte'), t, loadBoardMessages(locale.id, 'faults')) then words}
  <words.default {...props} />
{:catch}
  <LoadFailed />
{/await}
