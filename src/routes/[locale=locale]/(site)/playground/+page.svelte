<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { quote } from '$lib/input/refusal';
  import { holdsState } from '$lib/links/fragment';
  import { limitWords } from '$lib/playground/limits';
  import { playgroundFragment } from '$lib/playground/link';
  import Workbench from '$lib/playground/page/Workbench.svelte';
  import {
    DEFAULT_PROBLEM,
    fetchMenu,
    type Group,
    lessonTask,
    otherTask,
    type Task,
  } from '$lib/playground/problems';
  import { JavaScript } from '$lib/playground/sandbox/javascript';
  import { Python } from '$lib/playground/sandbox/python.svelte';
  import Head from '$lib/site/Head.svelte';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { catalogs, sizes } = untrack(() => data);
  const { locale, t } = getLanguage();
  catalogs.forEach(t.add);

  const other = otherTask(t('other.title'));
  let parts: Group[] = $state.raw([]);
  const problems = $derived(parts.flatMap(([, members]) => members));
  const ids = $derived([...problems, other].map(({ id }) => id));
  /** Each problem is fetched when it is first chosen. */
  const fetched: Record<string, Promise<Task>> = { [other.id]: Promise.resolve(other) };
  const runners = { python: new Python(sizes), javascript: new JavaScript() };

  /** Unknown until the page runs, because a server never sees the fragment. */
  let task: Task | undefined = $state.raw();
  let unknown: string | undefined = $state();

  /** Code that the reader is taking to another problem. */
  let moved: string | undefined = $state();

  let wanted: string | undefined;
  let failed = $state(false);

  async function open(): Promise<void> {
    if (parts.length === 0) return;
    if (wanted && location.hash && !holdsState(location.hash)) return;
    const asked = new URLSearchParams(location.hash.slice(1)).get('problem') ?? DEFAULT_PROBLEM;
    unknown = ids.includes(asked) ? undefined : asked;
    const id = unknown === undefined ? asked : DEFAULT_PROBLEM;
    if (id !== wanted) [wanted, task] = [id, undefined];
    try {
      const [listed] = problems.filter((each) => each.id === id);
      const loaded = await (fetched[id] ??= lessonTask(listed, locale.id));
      if (loaded.id === wanted) task = loaded;
    } catch {
      failed = true;
    }
  }

  async function choose(id: string, code?: string): Promise<void> {
    moved = code;
    location.hash = playgroundFragment(id, undefined, { code });
    await open();
    // The menu is made anew with the rest, and would lose the focus.
    await tick();
    document.querySelector<HTMLElement>('main select')?.focus();
  }

  onMount(async () => {
    parts = await fetchMenu(locale.id).catch(() => []);
    failed = parts.length === 0;
    await open();
  });
</script>

<svelte:window onhashchange={open} />
<Head
  title="{t('site.playground')} · {t('site.name')}"
  description={t('playground.lead')}
  path="playground/"
/>

{#snippet chooser()}
  <select
    aria-label={t('playground.problem')}
    value={task?.id}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    {#each parts as [label, members] (label)}
      <optgroup {label}>
        {#each members as { id, title, kind } (id)}
          <option value={id}>
            {kind === 'challenge' ? t('playground.challengeTitle', { title }) : title}
          </option>
        {/each}
      </optgroup>
    {/each}
    <option value={other.id}>{other.title}</option>
  </select>
{/snippet}

<div class="playground">
  {#if unknown !== undefined}
    {const choices = $derived(ids.join(', '))}
    <p role="alert">
      {t('link.broken', {
        reason: t('link.choice', { key: 'problem', text: quote(unknown), choices }),
      })}
    </p>
  {/if}
  {#if task}
    {#key task}<Workbench {task} {runners} {chooser} {problems} {moved} onmove={choose} />{/key}
  {:else if failed}
    <LoadFailed />
  {/if}
  <div class="about">
    <h1>{t('site.playground')}</h1>
    <p>{t('playground.lead')}</p>
    <noscript>{t('playground.needsScript')}</noscript>
    <p class="hint">{t('playground.limits', limitWords)}</p>
  </div>
</div>

<style>
  .playground {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 100rem;
    margin-inline: auto;
    padding: 0.7rem 1.5rem 3rem;
  }
  select {
    max-width: min(52vw, 22rem);
    font-weight: 650;
    text-overflow: ellipsis;
  }
  .about {
    max-width: 44rem;
    margin: 1rem auto 0;
    padding-inline: 0.6rem;
  }
  h1 {
    margin: 0;
    font-size: 1.3rem;
  }
  p {
    margin: 0.3rem 0;
  }
  @media (max-width: 700px) {
    .playground {
      padding-inline: 0.3rem;
    }
  }
</style>
