<!-- A challenge's solution, folded away until its rule is found, or it is asked for or linked to. -->
<script lang="ts">
  import { onMount, type Snippet, tick } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { getLesson } from '../lesson/lesson.svelte';

  const { children }: { children: Snippet } = $props();
  const { t } = getLanguage();
  const lesson = getLesson();
  const open = $derived(Boolean(lesson.notes['solution.open']));

  let fold: HTMLDetailsElement;

  function note(): void {
    // A link that cannot be read opens the fold to say why, and a note would dismiss that.
    if (fold.open !== open && !lesson.brokenLink) lesson.note({ 'solution.open': open ? '' : '1' });
  }

  // It never folds, or it would undo a press made before this script arrived.
  $effect(() => {
    if (open) fold.open = true;
  });

  // Such a press is noted once the page has read its address.
  onMount(() => void tick().then(note));
</script>

<details class="solution" bind:this={fold} ontoggle={note}>
  <summary>{t('site.solution')}</summary>
  <div class="prose">{@render children()}</div>
</details>

<style>
  .solution {
    max-width: none;
  }
  summary {
    max-width: 44rem;
    margin-inline: auto;
    padding: 0.7rem 1.1rem;
    border: 1px solid var(--edge);
    border-radius: 0.85rem;
    background: var(--card);
    font-weight: 600;
    cursor: pointer;
  }
  .prose {
    padding: 0;
  }
</style>
