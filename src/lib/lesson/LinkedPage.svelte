<!-- Gives the figures inside it one lesson to share, and ties that to the page's fragment. -->
<script lang="ts">
  import { onMount, type Snippet, tick, untrack } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { address } from '../links/address.svelte';
  import { holdsState, leadsToExercise } from '../links/fragment';
  import { Lesson, setLesson } from './lesson.svelte';
  import type { LessonData } from './load';

  const { data, children }: { data: LessonData; children: Snippet } = $props();
  const figures = untrack(() => data);

  getLanguage().t.add(figures.messages);
  const lesson = setLesson(new Lesson(figures, (hash) => address.write(hash)));

  async function open(): Promise<void> {
    const link = lesson.open(location.hash);
    if (!link) return;
    await tick();
    const toExercise = leadsToExercise(location.hash) && !lesson.brokenLink;
    const figure = document.querySelector<HTMLElement>(
      toExercise ? '[data-activity="Exercise"]' : `[data-method="${link.method}"]`,
    );
    figure?.scrollIntoView();
    figure?.focus({ preventScroll: true });
  }

  /** A link to the fragment that the page already has causes no `hashchange`. */
  function reopen(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.href;
    if (href === location.href && holdsState(location.hash)) void open();
  }

  onMount(() => void open());
</script>

<svelte:window onhashchange={open} onclick={reopen} />

{@render children()}
