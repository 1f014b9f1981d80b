<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { quote } from '$lib/input/refusal';
  import { holdsState } from '$lib/links/fragment';
  import { limitWords } from '$lib/playground/limits';
  import Workbench from '$lib/playground/page/Workbench.svelte';
  import { lessonTask, otherTask, type Task } from '$lib/playground/problems';
  import { Python } from '$lib/playground/sandbox/python.svelte';
  import Head from '$lib/site/Head.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { lessons, catalogs, sizes } = untrack(() => data);
  const { t } = getLanguage();
  catalogs.forEach(t.add);

  const tasks = [...lessons.map(lessonTask), otherTask(t('other.title'))];
  const python = new Python(sizes);

  /** Unknown until the page runs, because a server never sees the fragment. */
  let task: Task | undefined = $state.raw();
  let unknown: string | undefined = $state();

  function open(): void {
    if (task && location.hash && !holdsState(location.hash)) return;
    const asked = new URLSearchParams(location.hash.slice(1)).get('problem') ?? tasks[0].id;
    task = tasks.find(({ id }) => id === asked) ?? tasks[0];
    unknown = task.id === asked ? undefined : asked;
  }

  onMount(() => {
    open();
    void python.start();
  });
</script>

<svelte:window onhashchange={open} />
<Head
  title="{t('site.playground')} · {t('site.name')}"
  description={t('playground.lead')}
  path="playground/"
/>

<div class="playground">
  <div class="opening">
    <h1>{t('site.playground')}</h1>
    <p>{t('playground.lead')}</p>
    <nav class="row" aria-label={t('playground.problem')}>
      {#each tasks as { id, title } (id)}
        <a
          class={['button', { primary: id === task?.id }]}
          href="#problem={id}"
          aria-current={id === task?.id ? 'true' : undefined}
        >
          {title}
        </a>
      {/each}
    </nav>
  </div>
  {#if unknown !== undefined}
    {const choices = tasks.map(({ id }) => id).join(', ')}
    <p role="alert">
      {t('link.broken', {
        reason: t('link.choice', { key: 'problem', text: quote(unknown), choices }),
      })}
    </p>
  {/if}
  {#if task}
    {#key task}<Workbench {task} {python} />{/key}
  {/if}
  <noscript>{t('playground.needsScript')}</noscript>
  <p class="hint">{t('playground.limits', limitWords)}</p>
</div>

<style>
  .playground {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 74.5rem;
    margin-inline: auto;
    padding: 1.25rem 1.25rem 3rem;
  }
  h1 {
    margin: 0;
    font-size: 1.7rem;
  }
  p {
    margin: 0;
  }
  .opening p {
    margin-bottom: 0.75rem;
    color: var(--muted);
  }
  @media (max-width: 700px) {
    .playground {
      padding-inline: 0.2rem;
    }
    .opening,
    .hint {
      padding-inline: 0.8rem;
    }
  }
</style>
