<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Head from '$lib/site/Head.svelte';
  import Whiteboard from '$lib/whiteboard/page/Whiteboard.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { catalogs } = untrack(() => data);
  const { t } = getLanguage();
  catalogs.forEach(t.add);
</script>

<Head
  title="{t('site.whiteboard')} · {t('site.name')}"
  description={t('board.lead')}
  path="whiteboard/"
/>

<div><Whiteboard /></div>

<style>
  div {
    max-width: 110rem;
    margin-inline: auto;
    padding: 0.7rem clamp(0.3rem, 1.8vw, 1.5rem) 2rem;
  }
</style>
