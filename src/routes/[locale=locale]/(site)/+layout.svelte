<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { getLanguage } from '$lib/i18n/context';
  import Header from '$lib/site/Header.svelte';
  import { keepOffline } from '$lib/site/offline';
  import { pathTo } from '$lib/links/paths';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
  const { t } = getLanguage();

  const folder = $derived(page.url.pathname.split('/').at(-2));
  const here = $derived(data.pages.map(({ id }) => id).filter((id) => id === folder));

  onMount(() => void keepOffline());
</script>

<Header pages={data.pages} {here} />
<main id="main">{@render children()}</main>
<footer class="hint">
  {t('site.footer')} <a href="{pathTo()}licenses.txt" rel="external">{t('site.licences')}</a>
</footer>

<style>
  footer {
    padding: 1.5rem 1rem 2rem;
    border-top: 1px solid var(--line);
    text-align: center;
  }
  @media print {
    footer {
      display: none;
    }
  }
</style>
