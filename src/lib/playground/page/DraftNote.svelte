<!-- Why the draft or a pass is not being saved, and what the reader can do about it. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { progress } from '../../progress/progress.svelte';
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
{:else if progress.refused}
  <p role="alert">{t(progress.blocked ? 'site.storageBlocked' : 'site.storageFull')}</p>
{/if}

<style>
  p {
    margin: 0 0.75rem 0.75rem;
    font-size: 0.88rem;
  }
</style>
