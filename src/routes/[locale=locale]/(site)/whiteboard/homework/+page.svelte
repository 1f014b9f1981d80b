<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Head from '$lib/site/Head.svelte';
  import Homework from '$lib/whiteboard/homework/Homework.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { catalogs } = untrack(() => data);
  const { t } = getLanguage();
  catalogs.forEach(t.add);
</script>

<Head
  title="{t('set.title', { title: t('site.whiteboard') })} · {t('site.name')}"
  description={t('set.lead')}
/>

<Homework />
