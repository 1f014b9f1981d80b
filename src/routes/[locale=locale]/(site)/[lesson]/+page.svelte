<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import LinkedPage from '$lib/page/LinkedPage.svelte';
  import Activity from '$lib/page/Activity.svelte';
  import Choice from '$lib/page/Choice.svelte';
  import Figure from '$lib/page/Figure.svelte';
  import Question from '$lib/page/Question.svelte';
  import Head from '$lib/site/Head.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { t } = getLanguage();
  const { lesson, figures } = $derived(data);
</script>

<Head title="{lesson.title} · {t('site.name')}" description={lesson.summary} path="{lesson.id}/" />

<article class="prose">
  <div class="opening">
    <span class="hint">
      {t(lesson.leetcode ? 'site.leetcode' : 'site.classic', { number: lesson.leetcode ?? '' })}
    </span>
    <h1>{lesson.title}</h1>
    <p class="lead">{lesson.summary}</p>
    <a class="button primary" href="#{figures.problem.defaultMethod}">{t('site.toTable')}</a>
  </div>
  <LinkedPage data={figures}><data.Prose {Figure} {Activity} {Question} {Choice} /></LinkedPage>
</article>

<style>
  .opening {
    padding-top: clamp(1.5rem, 6vw, 3rem);
  }
  @media print {
    .button {
      display: none;
    }
  }
</style>
