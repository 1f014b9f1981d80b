<!-- What the reader has done in one lesson. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import type { LessonInfo } from '../lesson/catalog.server';
  import { progress } from '../progress/progress.svelte';

  const { lesson }: { lesson: LessonInfo } = $props();
  const { t } = getLanguage();

  const answered = $derived(
    progress.list(lesson.id, 'question').filter((id) => lesson.questions.includes(id)),
  );
  const done = $derived(
    (['activity', 'predicted', 'exercise', 'slip'] as const)
      .map((kind) => ({ kind, count: progress.list(lesson.id, kind).length }))
      .filter(({ count }) => count > 0)
      .map(({ kind, count }) => t(`progress.${kind}`, { count })),
  );
</script>

{#if answered.length + done.length > 0}
  <div class="hint">
    <label>
      {t('progress.question', { count: answered.length, all: lesson.questions.length })}
      <progress value={answered.length} max={lesson.questions.length}></progress>
    </label>
    {done.join(' · ')}
  </div>
{/if}

<style>
  div {
    margin-top: 0.6rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  label {
    display: flex;
    gap: 0.75rem;
    align-items: center;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--good);
  }
</style>
