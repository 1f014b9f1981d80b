<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Head from '$lib/site/Head.svelte';
  import Overview from '$lib/workbook/Overview.svelte';
  import RoundPage from '$lib/workbook/round/RoundPage.svelte';
  import { Workbook } from '$lib/workbook/workbook.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { items, messages } = untrack(() => data);
  const { locale, t } = getLanguage();
  t.add(messages);

  const workbook = new Workbook(items, locale, t);
  const { round } = $derived(workbook);
  const title = $derived.by(() => {
    if (!round) return t('site.practice');
    const kind = t(round.isMixed ? 'mixed.title' : 'review.title');
    return round.isSecret ? kind : `${round.item.title} · ${kind}`;
  });

  const arrive = (): void => workbook.arrive(location.hash);
  const refresh = (): void => workbook.refresh();
  onMount(arrive);
</script>

<svelte:window onpopstate={arrive} onstorage={refresh} onpageshow={refresh} onfocus={refresh} />

<Head
  title="{title} · {t('site.name')}"
  description={t('practice.lead', { count: items.length })}
  path="practice/"
/>

{#if round}
  {#key round}<RoundPage {workbook} {round} />{/key}
{:else}
  <Overview {workbook} />
{/if}
