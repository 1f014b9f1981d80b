<!-- One figure for an iframe. Unlike a lesson's page, it never scrolls or takes the focus. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Figure from '$lib/page/Figure.svelte';
  import { Lesson, setLesson } from '$lib/lesson/lesson.svelte';
  import { address } from '$lib/links/address.svelte';
  import type { Link } from '$lib/links/fragment';
  import Head from '$lib/site/Head.svelte';
  import { pathTo } from '$lib/links/paths';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { locale, t } = getLanguage();
  const figures = untrack(() => data.figures);

  /** Unknown until the page runs, because a server never sees the fragment. */
  let link: Pick<Link, 'method' | 'from' | 'to' | 'theme'> | undefined = $state.raw();

  t.add(figures.messages);
  const lesson: Lesson = setLesson(
    new Lesson(figures, () => link && address.write(lesson.fragment(link.method, link))),
  );

  function open(): void {
    const { method, from, to, theme } = lesson.open(location.hash, true);
    link = { method, from, to, theme };
    Object.assign(lesson.players[method], { from: from ?? 0, to: to ?? Infinity });
    document.documentElement.style.colorScheme = theme ?? '';
  }

  onMount(open);
</script>

<svelte:window onhashchange={open} />
<svelte:head><meta name="robots" content="noindex" /></svelte:head>
<Head title="{data.lesson.title} · {t('site.name')}" description={data.lesson.summary} />

<main>
  {#if link}
    {#key link.method}<Figure method={link.method} />{/key}
  {/if}
  <h1>
    <a
      href="{pathTo(locale.id, lesson.id)}{link ? lesson.fragment(link.method) : ''}"
      target="_blank"
      rel="noopener"
    >
      {t('site.openLesson', { lesson: lesson.title })}
    </a>
  </h1>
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
