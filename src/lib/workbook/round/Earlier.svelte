<!-- The reader's other drafts for the problem, folded. They can be read here but not changed. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { DRAFT_PREFIX, readDraft, textOf } from '../../playground/stored-draft';
  import { allowed } from '../../progress/allowed';
  import type { Drafts } from '../../whiteboard/drafts.svelte';
  import type { Round } from './round.svelte';

  const { round, drafts }: { round: Round; drafts: Drafts } = $props();
  const { t } = getLanguage();
  const { id } = $derived(round.item);
  const code = $derived(allowed(() => readDraft(localStorage.getItem(DRAFT_PREFIX + id))));
  const answers = $derived(
    [
      ...drafts.all.filter((draft) => draft.problem === id && draft.round !== round.id),
      ...(code ? [{ ...code, name: t('site.playground') }] : []),
    ].filter((answer) => textOf(answer).trim()),
  );
</script>

{#if answers.length > 0}
  <details data-testid="earlier">
    <summary>{t('round.earlier', { count: answers.length })}</summary>
    {#each answers as answer (answer)}
      <p class="hint">{answer.name}</p>
      <pre>{textOf(answer)}</pre>
    {/each}
  </details>
{/if}

<style>
  details {
    margin-top: 0.6rem;
  }
  summary {
    width: fit-content;
    font-size: 0.94rem;
    cursor: pointer;
  }
  p {
    margin: 0.5rem 0 0.15rem;
  }
  pre {
    margin: 0;
    padding: 0.5rem 0.75rem;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.85rem/1.5 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
