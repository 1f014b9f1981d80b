<!-- A check question from a lesson's Markdown. It is drawn at build time, and needs no script. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';

  const { id, children }: { id: string; children: Snippet } = $props();
  const { t } = getLanguage();
</script>

<div class="question card" role="group" aria-label={t('question.title')} data-question={id}>
  <span class="hint" aria-hidden="true">{t('question.title')}</span>
  <span class="tick">✓ {t('question.done')}</span>
  {@render children()}
</div>
