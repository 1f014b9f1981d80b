<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { pathTo } from '$lib/links/paths';
  import LinkedPage from '$lib/page/LinkedPage.svelte';
  import Activity from '$lib/page/Activity.svelte';
  import Figure from '$lib/page/Figure.svelte';
  import Solution from '$lib/page/Solution.svelte';
  import Head from '$lib/site/Head.svelte';
  import { Lazy } from '$lib/ui/lazy.svelte';
  import { paper } from '$lib/ui/paper.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { locale, t } = getLanguage();
  const { lesson, figures, onward } = $derived(data);

  const working = new Lazy(() => import('$lib/page/Working.svelte'));
  let used: Element | undefined = $state();

  function use({ target }: Event): void {
    used = (target as Element).closest('.figure, .activity, .question') ?? used;
  }

  // The reader may have answered a question before this script arrived.
  onMount(() => {
    used = document.querySelector('.question:has([open])') ?? undefined;
  });

  $effect(() => {
    if (paper.preparing || used) working.load();
  });
</script>

<Head
  title="{lesson.fullTitle} · {t('site.name')}"
  description={lesson.summary}
  path="{lesson.id}/"
/>

<article class="prose" onclickcapture={use} onkeydowncapture={use} oninputcapture={use}>
  <div class="opening">
    <span class="hint">{lesson.label}</span>
    <h1>{lesson.title}</h1>
    <p class="lead">{lesson.summary}</p>
    {#if !lesson.isFolded}<a class="button primary" href="#{figures.problem.defaultMethod}">
        {t('site.toTable')}
      </a>{/if}
  </div>
  <LinkedPage data={figures} drawn={!figures.Figure}>
    <data.Prose Figure={figures.Figure ?? Figure} {Activity} {Solution} />
  </LinkedPage>
  {#each onward as { name, showsName, links } (name)}
    <nav aria-label={name}>
      {#if showsName}<h2>{name}</h2>{/if}
      {#each links as { path, title, label } (path)}
        <a class="card" href={pathTo(locale.id) + path}>
          <span class="hint">{label}</span>
          {title} →
        </a>
      {/each}
    </nav>
  {/each}
</article>
{#if working.current}<working.current.default lesson={lesson.id} {used} />{/if}

<style>
  .opening {
    padding-top: clamp(1.5rem, 6vw, 3rem);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    margin-top: 2rem;
  }
  h2 {
    width: 100%;
    margin: 0;
    font-size: 1.15rem;
  }
  .card {
    display: grid;
    align-content: start;
    flex: 1 1 15rem;
    padding: 0.7rem 1.1rem;
    font-weight: 600;
    text-decoration: none;
  }
  .card:hover {
    border-color: var(--edge);
  }
  @media print {
    nav,
    .button {
      display: none;
    }
  }
</style>
