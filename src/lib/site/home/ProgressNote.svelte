<!-- Where progress is kept, and the ways to save, load and clear it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { log } from '../../progress/log.svelte';
  import { progress } from '../../progress/progress.svelte';
  import type { Entry } from '../course/entry';
  import Backup from './Backup.svelte';

  const { course }: { course: Entry[] } = $props();
  const { t } = getLanguage();
  const unsaved = $derived(progress.unsaved.length + Object.keys(log.unsaved).length);
  const unreadable = $derived(progress.unreadable + log.unreadable);
  onMount(refresh);

  function refresh(): void {
    progress.refresh();
    log.refresh();
  }

  function clear(): void {
    if (!confirm(t('progress.confirm'))) return;
    progress.clear();
    log.clear();
  }
</script>

<svelte:window onstorage={refresh} onpageshow={refresh} />

<div>
  <p class="hint">{t(progress.blocked ? 'progress.blocked' : 'progress.kept')}</p>
  {#if unsaved > 0}
    <p role="alert">{t('progress.unsaved', { count: unsaved })}</p>
  {/if}
  {#if unreadable > 0}
    <p class="hint">{t('progress.unreadable', { count: unreadable })}</p>
  {/if}
  {#if !progress.isEmpty || !log.isEmpty}<button class="small" onclick={clear}>
      {t('progress.clear')}
    </button>{/if}
  <Backup {course} />
</div>

<style>
  div {
    margin-top: 1rem;
    font-size: 0.9rem;
    text-align: center;
  }
  p {
    margin: 0 0 0.5rem;
  }
  @media print {
    div {
      display: none;
    }
  }
</style>
