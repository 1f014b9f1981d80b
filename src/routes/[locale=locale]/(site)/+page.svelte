<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { pathTo } from '$lib/links/paths';
  import LinkedPage from '$lib/page/LinkedPage.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import { whereNext } from '$lib/site/course/entry';
  import Finder from '$lib/site/course/Finder.svelte';
  import Head from '$lib/site/Head.svelte';
  import CourseMap from '$lib/site/home/CourseMap.svelte';
  import DueNote from '$lib/site/home/DueNote.svelte';
  import HomeFigure from '$lib/site/home/HomeFigure.svelte';
  import ProgressNote from '$lib/site/home/ProgressNote.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { course, thumbnails, figures, homeMessages } = untrack(() => data);
  const { locale, t } = getLanguage();
  t.add(homeMessages);

  const next = $derived(whereNext(course));
  const part = $derived(next && next.id === progress.last?.lesson ? `#${progress.last.part}` : '');
  const hasBegun = $derived(course.some(({ id }) => progress.hasBegun(id)));
</script>

<Head title="{t('site.name')} · {t('site.tagline')}" description={t('home.lead')} path="" />

<div class="home">
  <div class="hero">
    <h1>{t('site.tagline')}</h1>
    <p class="lead">{t('home.lead')}</p>
    <a class="button primary" href={pathTo(locale.id, next?.id ?? 'playground') + part}>
      {next
        ? t(hasBegun ? 'home.continue' : 'home.start', { title: next.title })
        : t('home.finished')}
    </a>
    <div class="find"><Finder {course} /></div>
    <DueNote />
    <div class="shown"><LinkedPage data={figures}><HomeFigure /></LinkedPage></div>
  </div>
  <CourseMap {course} {thumbnails} {next} />
  <ProgressNote {course} />
</div>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1rem;
    max-width: 80rem;
    margin-inline: auto;
    padding: 1.1rem 1.25rem 3rem;
  }
  .hero {
    display: grid;
    grid-template:
      '. figure' 1fr
      'title figure' auto
      'lead figure' auto
      'start figure' auto
      'find figure' auto
      'due figure' 1.3fr
      / minmax(0, 1fr) minmax(0, 48rem);
    gap: 0.6rem 2.5rem;
  }
  h1 {
    grid-area: title;
    margin: 0;
    font-size: clamp(1.3rem, 3vw, 2.4rem);
    line-height: 1.15;
    letter-spacing: -0.02em;
    text-wrap: balance;
  }
  .lead {
    grid-area: lead;
    margin: 0 0 0.4rem;
    color: var(--muted);
    font-size: 1.08rem;
  }
  .button {
    grid-area: start;
    min-height: 2.75rem;
    font-size: 1rem;
    white-space: normal;
  }
  .find {
    position: relative;
    grid-area: find;
  }
  .find :global(input[type='search']) {
    min-height: 2.6rem;
  }
  .find :global(.results:not(.empty)) {
    position: absolute;
    z-index: 1;
    width: 100%;
    margin-top: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--card);
    box-shadow: 0 0.4rem 1.5rem #0003;
  }
  /* This line comes late. It takes spare room, or else the last row, so nothing here moves. */
  .hero :global(.due) {
    grid-area: due;
    contain: size;
  }
  .shown {
    grid-area: figure;
    min-width: 0;
  }
  @media (max-width: 1100px) {
    .hero {
      grid-template:
        'title title' 'lead lead' 'start find' 'figure figure'
        / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 0.6rem;
    }
    .hero :global(.due) {
      grid-area: auto / 1 / auto / -1;
      contain: none;
    }
  }
  @media (max-width: 660px) {
    .home {
      padding: 0.6rem 0.75rem 2rem;
    }
    .hero {
      grid-template: 'title' 'start' 'figure' 'lead' 'find' / minmax(0, 1fr);
      gap: 0.5rem;
    }
    .shown {
      margin-inline: -0.55rem;
    }
  }
</style>
