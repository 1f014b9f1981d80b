<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { inputsFrom } from '$lib/lesson/inputs';
  import { pathTo } from '$lib/links/paths';
  import { formulaOf } from '$lib/notation/check/check';
  import Head from '$lib/site/Head.svelte';
  import RunSet from '$lib/whiteboard/homework/RunSet.svelte';
  import { variantsOf } from '$lib/whiteboard/homework/variants';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { id, title, problem, text, catalogs } = untrack(() => data);
  const { locale, t } = getLanguage();
  catalogs.forEach(t.add);
  const formula = formulaOf(text, Object.keys(problem.fields));
</script>

<Head title="{t('set.title', { title })} · {t('site.name')}" description={t('set.lead')} />

<RunSet
  {id}
  {title}
  back={pathTo(locale.id, id)}
  make={(wanted) =>
    variantsOf(formula, (draw) => inputsFrom(problem, problem.random(draw)), wanted, t)}
  hasStatement
/>
