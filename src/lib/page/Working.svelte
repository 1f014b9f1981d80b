<!-- Round a lesson's text: records its answers and where the reader works, and marks what is done. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { partOf } from '../links/parts';
  import { progress } from '../progress/progress.svelte';

  const { lesson, children }: { lesson: string; children: Snippet } = $props();
  const { t } = getLanguage();

  let root: HTMLElement;
  let dismissed = $state(false);

  function recordAnswers(): void {
    for (const question of root.querySelectorAll<HTMLElement>('.question:has(.right[open])'))
      progress.add(lesson, 'question', question.dataset.question ?? '');
  }

  function recordPlace({ target }: Event): void {
    const used = (target as Element).closest('.figure, .activity, .question');
    if (used) progress.workOn(lesson, partOf(used));
  }

  // A choice may have been opened before this script arrived.
  $effect(() => {
    progress.refresh();
    recordAnswers();
    const early = root.querySelector('.question:has([open])');
    if (early) progress.workOn(lesson, partOf(early));
  });

  $effect(() => {
    const done = progress.list(lesson, 'question');
    for (const question of root.querySelectorAll<HTMLElement>('.question'))
      question.classList.toggle('done', done.includes(question.dataset.question ?? ''));
  });
</script>

<svelte:window onstorage={() => progress.refresh()} />

<article
  class="prose"
  bind:this={root}
  ontogglecapture={recordAnswers}
  onclickcapture={recordPlace}
  onkeydowncapture={recordPlace}
  oninputcapture={recordPlace}
>
  {@render children()}
</article>

{#if progress.refused && !dismissed}
  <div class="unsaved card">
    <p role="alert">{t(progress.blocked ? 'site.storageBlocked' : 'site.storageFull')}</p>
    <button class="small" onclick={() => (dismissed = true)}>{t('site.close')}</button>
  </div>
{/if}

<style>
  .unsaved {
    position: fixed;
    inset: 0.5rem 0.5rem auto;
    z-index: 3;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    max-width: 44rem;
    margin-inline: auto;
    padding: 0.4rem;
    font-size: 0.9rem;
  }
  p {
    flex: 1;
    margin: 0;
  }
  @media print {
    .unsaved {
      display: none;
    }
  }
</style>
