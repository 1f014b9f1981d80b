<!-- Records a lesson's answers and where the reader works in it, and marks the questions that are done. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { partOf } from '../links/parts';
  import { progress } from '../progress/progress.svelte';

  /** `used` is the figure, activity or question that the reader last touched. */
  const { lesson, used }: { lesson: string; used: Element | undefined } = $props();
  const { t } = getLanguage();

  let dismissed = $state(false);

  const questions = (selector: string): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>(`[data-question]${selector}`),
  ];

  function recordOpened(): void {
    for (const { dataset } of questions(':has(.right[open])'))
      progress.add(lesson, 'question', dataset.question ?? '');
    // Not by `recordHelp`, whose file would make every lesson load the log.
    if (document.querySelector('details.solution[open]')) progress.add(lesson, 'help', 'solution');
  }

  // A choice or the solution may have been opened before this script arrived.
  $effect(() => {
    progress.refresh();
    recordOpened();
  });

  $effect(() => {
    if (used) progress.workOn(lesson, partOf(used));
  });

  $effect(() => {
    const done = progress.list(lesson, 'question');
    for (const { classList, dataset } of questions(''))
      classList.toggle('done', done.includes(dataset.question ?? ''));
  });
</script>

<svelte:window onstorage={() => progress.refresh()} ontogglecapture={recordOpened} />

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
