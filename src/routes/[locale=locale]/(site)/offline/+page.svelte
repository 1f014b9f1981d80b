<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Head from '$lib/site/Head.svelte';
  import { keepOffline } from '$lib/site/offline';
  import type { Order, Report } from '$lib/site/offline-types';
  import type { PageProps } from './$types';
  import Stored from './Stored.svelte';
  import { newestWorker } from './worker';

  const REFRESH_MS = 1000;

  const { data }: PageProps = $props();
  const { locale, t } = getLanguage();
  untrack(() => t.add(data.messages));

  let hasTried = false;
  let hasWorker = $state(true);
  let report: Report | undefined = $state();

  async function send(order: Order): Promise<void> {
    const worker = await newestWorker();
    hasWorker = worker !== undefined || !hasTried;
    worker?.postMessage(order);
  }

  onMount(() => {
    const refresh = (): void => void send({ action: 'report' });
    if ('serviceWorker' in navigator)
      navigator.serviceWorker.onmessage = (event) => (report = event.data);
    void keepOffline(locale.id).then(() => {
      hasTried = true;
      refresh();
    });
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<Head title="{t('site.offline')} · {t('site.name')}" description={t('offline.lead')} />

<article class="prose">
  <h1>{t('site.offline')}</h1>
  <p class="lead">{t('offline.lead')}</p>
  {#if !hasWorker}
    <p role="status">{t('offline.unavailable')}</p>
  {:else if report}
    <Stored {report} {send} />
  {:else}
    <p role="status">{t('offline.checking')}</p>
  {/if}
</article>

<style>
  article {
    min-height: 70vh;
    padding-top: clamp(1.5rem, 6vw, 3rem);
  }
</style>
