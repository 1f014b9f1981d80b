<script lang="ts">
  import { untrack } from 'svelte';
  import { setLanguage } from '$lib/i18n/context';
  import { localeById } from '$lib/i18n/locales';
  import { translator } from '$lib/i18n/translate';
  import { paper } from '$lib/ui/paper.svelte';
  import { address } from '$lib/links/address.svelte';
  import type { LayoutProps } from './$types';

  const { data, params, children }: LayoutProps = $props();

  untrack(() =>
    setLanguage({ locale: localeById(params.locale), t: translator(data.siteMessages) }),
  );
  // Before the page's own effects, which may write to the address.
  $effect.pre(() => address.read());
  $effect(() => paper.watch());
</script>

<svelte:window onpopstate={() => address.read()} />
<svelte:body onclick={(event) => address.onclick(event)} />

{@render children()}
