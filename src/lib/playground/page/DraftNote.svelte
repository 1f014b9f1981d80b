<!-- Why the draft is not being saved, and what the reader can do about it. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Draft } from '../draft.svelte';

  const { draft }: { draft: Draft } = $props();
  const { t } = getLanguage();
</script>

{#if draft.trouble}
  <p role="alert">
    {t(`draft.${draft.trouble}`)}
    {#if draft.trouble !== 'blocked'}
      <button class="small" onclick={() => draft.store()}>{t('draft.replace')}</button>
    {/if}
    {#if draft.trouble === 'rival'}
      <button class="small" onclick={() => draft.takeStored()}>{t('draft.take')}</button>
    {/if}
  </p>
{/if}

<style>
  p {
    margin: 0 0.75rem 0.75rem;
    font-size: 0.88rem;
  }
</style>
