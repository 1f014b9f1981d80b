<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { pathTo } from '$lib/links/paths';
  import Header from '$lib/site/Header.svelte';
  import { keepOffline } from '$lib/site/offline';
  import { paper } from '$lib/ui/paper.svelte';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();
  const { locale, t } = getLanguage();

  // Not before the first screen is done with, or the downloads would hold it up.
  $effect(() => {
    if (paper.preparing) void keepOffline(locale.id);
  });
</script>

<Header />
<main id="main">{@render children()}</main>
<footer class="hint">
  {t('site.footer')} <a href="{pathTo()}licenses.txt" rel="external">{t('site.licences')}</a>
  <a href={pathTo(locale.id, 'offline')}>{t('site.offline')}</a>
</footer>

<style>
  footer {
    padding: 1.5rem 1rem 2rem;
    border-top: 1px solid var(--line);
    text-align: center;
  }
  a {
    margin-left: 0.5rem;
    white-space: nowrap;
  }
  @media print {
    footer {
      display: none;
    }
  }
</style>
