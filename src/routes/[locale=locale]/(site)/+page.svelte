<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Figure from '$lib/page/Figure.svelte';
  import LinkedPage from '$lib/page/LinkedPage.svelte';
  import LessonProgress from '$lib/site/LessonProgress.svelte';
  import ProgressNote from '$lib/site/ProgressNote.svelte';
  import Head from '$lib/site/Head.svelte';
  import { pathTo } from '$lib/links/paths';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { locale, t } = getLanguage();
  t.add(untrack(() => data.homeMessages));
</script>

<Head title="{t('site.name')} · {t('site.tagline')}" description={t('home.lead')} path="" />

<div class="prose">
  <div class="hero">
    <h1>{t('site.tagline')}</h1>
    <p class="lead">{t('home.lead')}</p>
  </div>

  <ul class="lessons wide" aria-label={t('home.lessons')}>
    {#each data.lessons as lesson (lesson.id)}
      <li class="card">
        <span class="hint">{t('site.leetcode', { number: lesson.leetcode })}</span>
        <h2><a href={pathTo(locale.id, lesson.id)}>{lesson.title}</a></h2>
        <p>{lesson.summary}</p>
        <LessonProgress {lesson} />
      </li>
    {/each}
  </ul>
  <ProgressNote />

  <p class="invitation">{t('home.figure')}</p>
  <LinkedPage data={data.figures}>
    <Figure method={data.figures.problem.defaultMethod} />
  </LinkedPage>
</div>

<style>
  .hero {
    max-width: 66rem;
    padding-top: clamp(1.5rem, 4vw, 2.2rem);
    text-align: center;
    text-wrap: balance;
  }
  .lead {
    max-width: 46rem;
    margin: 0 auto;
  }
  .invitation {
    max-width: 66rem;
    margin-block: 1.75rem -0.75rem;
    text-align: center;
  }
  .prose > .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem;
    max-width: 56rem;
    margin-bottom: 0;
    padding: 0;
    list-style: none;
  }
  .prose .lessons > li {
    position: relative;
    margin: 0;
    padding: 1rem 1.25rem;
  }
  li:hover {
    border-color: var(--edge);
  }
  li h2 {
    margin: 0;
    font-size: 1.25rem;
  }
  li p {
    margin: 0.25rem 0 0;
    font-size: 0.96rem;
  }
  /* The whole card is the link. */
  h2 a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
