<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Python } from '../sandbox/python.svelte';

  const { python }: { python: Python } = $props();
  const { t } = getLanguage();
</script>

{#if python.state === 'unsupported'}
  <p role="alert">{t('python.unsupported')}</p>
{:else if python.state === 'failed'}
  <p role="alert">
    {t('python.failed')}
    <button class="small" onclick={() => python.start()}>{t('python.retry')}</button>
  </p>
{:else if python.state === 'downloading'}
  <label class="hint">
    {t('python.downloading')} <progress value={python.progress}></progress>
  </label>
{:else if python.state === 'starting'}
  <label class="hint">{t('python.starting')} <progress></progress></label>
{:else if python.state === 'ready'}
  <span class="hint">{t('python.ready')}</span>
{/if}

<style>
  p {
    margin: 0;
  }
</style>
