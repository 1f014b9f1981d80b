<!-- What the reader has done in one lesson. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { progress } from '../../progress/progress.svelte';
  import type { Entry } from '../course/entry';

  const { lesson }: { lesson: Entry } = $props();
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
  .hint {
    grid-column: 1 / -1;
    margin-top: 0.3rem;
    font-size: 0.76rem;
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
