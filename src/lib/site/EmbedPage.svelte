<!-- A page for an iframe, with a link to the full page under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Head from './Head.svelte';

  interface Props {
    title: string;
    description: string;
    href: string;
    linkText: string;
    onclickcapture?: (event: MouseEvent) => void;
    children: Snippet;
  }
  const { title, description, href, linkText, onclickcapture, children }: Props = $props();
  const { t } = getLanguage();
</script>

<svelte:head><meta name="robots" content="noindex" /></svelte:head>
<Head title="{title} · {t('site.name')}" {description} />

<main {onclickcapture}>
  {@render children()}
  <h1><a {href} target="_blank" rel="noopener">{linkText}</a></h1>
</main>

<style>
  main {
    max-width: 72rem;
    margin-inline: auto;
  }
  h1 {
    margin: 0.2rem 0.6rem;
    font-size: 0.82rem;
    font-weight: 400;
    text-align: right;
  }
  a {
    display: inline-block;
    padding-block: 0.15rem;
  }
</style>
