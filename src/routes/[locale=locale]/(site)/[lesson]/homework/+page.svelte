<script lang="ts">
  import { untrack } from 'svelte';
  import { classSet, isOnlyASize } from '$lib/homework/class-set';
  import ClassSet from '$lib/homework/ClassSet.svelte';
  import { answersCsv } from '$lib/homework/csv';
  import KeyEntry from '$lib/homework/KeyEntry.svelte';
  import LessonSheet from '$lib/homework/LessonSheet.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { pathTo } from '$lib/links/paths';
  import { Slips } from '$lib/practice/slips';
  import Head from '$lib/site/Head.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { id, title, problem, practice, solution, catalogs } = untrack(() => data);
  const { locale, t } = getLanguage();
  catalogs.forEach(t.add);
  const slips = new Slips(problem, practice);
</script>

<Head title="{t('set.title', { title })} · {t('site.name')}" description={t('set.lead')} />

<ClassSet
  {id}
  {title}
  back={pathTo(locale.id, id)}
  make={(wanted) => classSet(slips, wanted)}
  csvOf={(variants) => answersCsv(slips, variants, t)}
>
  {#snippet settings()}
    {#if isOnlyASize(problem.defaults)}<span class="hint">{t('set.sizesDiffer')}</span>{/if}
  {/snippet}
  {#snippet sheet(variant, kind)}<LessonSheet {title} {problem} {variant} {kind} />{/snippet}
  {#snippet key(variant)}<KeyEntry {problem} {variant} {solution} />{/snippet}
</ClassSet>
