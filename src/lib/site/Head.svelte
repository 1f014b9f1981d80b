<script lang="ts">
  import { page } from '$app/state';
  import { locales } from '../i18n/locales';

  interface Props {
    title: string;
    description: string;
    /** The page's path after its locale, if search engines should know of it. */
    path?: string;
  }
  const { title, description, path }: Props = $props();
  const { siteUrl } = $derived(page.data);
  const url = $derived(`${siteUrl}${page.params.locale ? `${page.params.locale}/` : ''}${path}`);
</script>

<svelte:head>
  <title>{title}</title>
  <meta name="description" content={description} />
  {#if siteUrl && path !== undefined}
    <link rel="canonical" href={url} />
    {#each locales as { id, tag } (id)}
      <link rel="alternate" hreflang={tag} href="{siteUrl}{id}/{path}" />
    {/each}
    <link
      rel="alternate"
      hreflang="x-default"
      href={path ? `${siteUrl}${locales[0].id}/${path}` : siteUrl}
    />
    <meta property="og:type" content="website" />
    <meta property="og:url" content={url} />
    <meta property="og:title" content={title} />
    <meta property="og:description" content={description} />
    <meta property="og:image" content="{siteUrl}preview.png" />
    <meta name="twitter:card" content="summary_large_image" />
  {/if}
</svelte:head>
