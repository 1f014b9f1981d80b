<script lang="ts">
  import { onMount } from 'svelte';
  import { preferredLocale } from '$lib/i18n/locales';
  import Head from '$lib/site/Head.svelte';
  import { pathTo } from '$lib/links/paths';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const title = $derived([...new Set(data.editions.map((edition) => edition.title))].join(' · '));

  onMount(() => location.replace(pathTo(preferredLocale(navigator.languages).id) + location.hash));
</script>

<Head {title} description={data.editions[0].tagline} path="" />

<main class="prose">
  <h1>{title}</h1>
  <ul>
    {#each data.editions as { id, tag, name, tagline } (id)}
      <li lang={tag}><a href={pathTo(id)} hreflang={tag}>{name}</a><br />{tagline}</li>
    {/each}
  </ul>
</main>

<style>
  main {
    padding-top: 15vh;
  }
</style>
