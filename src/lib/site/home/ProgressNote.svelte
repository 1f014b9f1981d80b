<!-- Where progress is kept, and the ways to save, load and clear it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { progress } from '../../progress/progress.svelte';
  import type { Entry } from '../course/entry';
  import Backup from './Backup.svelte';

  const { course }: { course: Entry[] } = $props();
  const { t } = getLanguage();
  onMount(() => progress.refresh());

  function clear(): void {
    if (confirm(t('progress.confirm'))) progress.clear();
  }
</script>

<svelte:window onstorage={() => progress.refresh()} onpageshow={() => progress.refresh()} />

<div>
  <p class="hint">{t(progress.blocked ? 'progress.blocked' : 'progress.kept')}</p>
  {#if progress.unsaved.length > 0}
    <p role="alert">{t('progress.unsaved', { count: progress.unsaved.length })}</p>
  {/if}
  {#if progress.unreadable}
    <p class="hint">{t('progress.unreadable', { count: progress.unreadable })}</p>
  {/if}
  {#if !progress.isEmpty}<button class="small" onclick={clear}>{t('progress.clear')}</button>{/if}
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
