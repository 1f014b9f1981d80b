<!-- Where progress is kept, and the way to clear it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { progress } from '../progress/progress.svelte';

  const { t } = getLanguage();
  onMount(() => progress.refresh());

  function clear(): void {
    if (confirm(t('progress.confirm'))) progress.clear();
  }
</script>

<svelte:window onstorage={() => progress.refresh()} onpageshow={() => progress.refresh()} />

{#if progress.failed}
  <p class="hint">{t('progress.blocked')}</p>
{:else if !progress.isEmpty}
  <p class="hint">
    {t('progress.kept')}
    {#if progress.unreadable}{t('progress.unreadable', { count: progress.unreadable })}{/if}
    <button class="small" onclick={clear}>{t('progress.clear')}</button>
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
