<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { pathTo } from '$lib/links/paths';
  import Header from '$lib/site/Header.svelte';
  import { keepOffline } from '$lib/site/offline';
  import { paper } from '$lib/ui/paper.svelte';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();
  const { t } = getLanguage();

  // Not before the first screen is done with, or the downloads would hold it up.
  $effect(() => {
    if (paper.preparing) void keepOffline();
  });
</script>

<Header />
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
