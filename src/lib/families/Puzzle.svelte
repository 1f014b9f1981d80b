<!-- An opening puzzle whose reader can start again, or see the tempting way beside the best. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { getLesson } from '../lesson/lesson.svelte';
  import { progress } from '../progress/progress.svelte';

  interface Props {
    /** It begins the puzzle's notes and messages, and is its id in progress. */
    name: string;
    /** The note that holds the reader's moves. */
    moves: string;
    children: Snippet;
    others: Snippet;
  }
  const { name, moves, children, others }: Props = $props();
  const { t } = getLanguage();
  const lesson = getLesson();
  const compared = $derived(Boolean(lesson.notes[`${name}.compare`]));

  function compare(): void {
    lesson.note({ [`${name}.compare`]: '1' });
    progress.add(lesson.id, 'activity', name);
  }
</script>

<div class="puzzle">
  {@render children()}
  <div class="row">
    <button onclick={() => lesson.note({ [moves]: '', [`${name}.compare`]: '' })}>
      {t(`${name}.restart`)}
    </button>
    <button aria-disabled={compared} onclick={compare}>{t(`${name}.compare`)}</button>
  </div>
  <div class="others" aria-live="polite">
    {#if compared}{@render others()}{/if}
  </div>
</div>

<style>
  .puzzle {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 41.5rem;
    margin-inline: auto;
  }
  .others {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.7rem 1.5rem;
  }
</style>
