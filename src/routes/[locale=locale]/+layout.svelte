<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { setLanguage } from '$lib/i18n/context';
  import { localeById } from '$lib/i18n/locales';
  import { translator } from '$lib/i18n/translate';
  import { address } from '$lib/links/address.svelte';
  import type { LayoutProps } from './$types';

  const { data, params, children }: LayoutProps = $props();

  untrack(() =>
    setLanguage({ locale: localeById(params.locale), t: translator(data.siteMessages) }),
  );
  onMount(() => address.read());
</script>

<svelte:window onhashchange={() => address.read()} />

{@render children()}
