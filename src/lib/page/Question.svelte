<!-- A check question from a lesson's Markdown. Its choices open without any script. -->
<script lang="ts" module>
  import { createContext } from 'svelte';

  export const [getQuestion, setQuestion] = createContext<{ onright(): void }>();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { getLesson } from '../lesson/lesson.svelte';

  const { id, children }: { id: string; children: Snippet } = $props();
  const { t } = getLanguage();
  const lesson = getLesson();

  setQuestion({
    async onright() {
      const { progress } = await import('../progress/progress.svelte');
      progress.add(lesson.id, 'question', id);
    },
  });
</script>

<div class="question card" role="group" aria-label={t('question.title')} data-question={id}>
  <span class="hint" aria-hidden="true">{t('question.title')}</span>
  {@render children()}
</div>

<style>
  .question {
    margin-block: 1.5rem;
    padding: 0.8rem 1.1rem 1rem;
    font-size: 1rem;
    break-inside: avoid;
  }
  .question > :global(p) {
    margin: 0.1rem 0 0.6rem;
    font-weight: 550;
  }
</style>
