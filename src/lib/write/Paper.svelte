<!-- The two questions, the buttons, the verdict and the hints. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import DraftNote from '../playground/page/DraftNote.svelte';
  import HelpButton from '../whiteboard/page/HelpButton.svelte';
  import Writing from '../whiteboard/page/Writing.svelte';
  import type { Typing } from '../whiteboard/typing.svelte';
  import CheckButton from '../whiteboard/verdict/CheckButton.svelte';
  import Verdict from '../whiteboard/verdict/Verdict.svelte';
  import { type Attempt, HINTS } from './attempt.svelte';

  const LONGEST_MEANING = 500;

  interface Props {
    attempt: Attempt;
    typing: Typing;
    showsParts: boolean;
    /** Leads to what follows a pass. */
    onpassed: () => void;
    /** Buttons beside the title. */
    children: Snippet;
  }
  let { attempt, typing, showsParts = $bindable(), onpassed, children }: Props = $props();
  const { t } = getLanguage();
  const { checker, drafts, hints, task } = $derived(attempt);
  const names = $derived(Object.keys(task.lesson.problem.fields).join(', '));

  let writing: Writing | undefined = $state();

  /** A hint cannot be taken back, so a double click gives only one. */
  function hint({ detail: clicks }: MouseEvent): void {
    if (clicks < 2) attempt.hint();
  }

  function check(): void {
    typing.insist();
    void attempt.check();
  }
</script>

<div class="head">
  <b>{t('write.title')}</b>
  {@render children()}
</div>
<label>
  <span class="asked">{t('write.meaning')}</span>
  <textarea
    data-testid="cell-meaning"
    rows="1"
    maxlength={LONGEST_MEANING}
    placeholder={t('write.unjudged')}
    bind:value={() => attempt.meaning, (meaning) => attempt.keep({ meaning })}></textarea>
</label>
<div class="head second">
  <span class="asked">
    <Rich text={t.rich(task.starter ? 'write.complete' : 'write.write', { names })} />
  </span>
  <HelpButton />
</div>
<Writing {typing} onrun={check} bind:this={writing}>
  <div class="row buttons">
    <CheckButton {checker} onclick={check} />
    <button data-action="hint" aria-disabled={hints.length === HINTS.length} onclick={hint}>
      {hints.length < HINTS.length
        ? t('write.hint', { number: hints.length + 1, count: HINTS.length })
        : t('write.noHints')}
    </button>
    {#if task.builder}
      <button
        class="parts"
        data-action="parts"
        aria-expanded={showsParts}
        onclick={() => (showsParts = !showsParts)}
      >
        {t(showsParts ? 'write.hideParts' : 'write.parts')}
      </button>
    {/if}
  </div>
</Writing>
{#if drafts.current}<DraftNote draft={drafts.current.draft} />{/if}
<div class="replies">
  <Verdict {checker} onshow={(span) => writing?.select(span)} />
  {#if checker.verdict?.value === 'pass'}
    <button class="onward" onclick={onpassed}>{t('write.onward')} ↓</button>
  {/if}
  <div aria-live="polite">
    {#each hints as number (number)}
      <p data-testid="hint">
        <b>{t('write.hintName', { number })}</b>
        <Rich text={t.rich(`write.hint.${number}`)} />
      </p>
    {/each}
  </div>
</div>

<style>
  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  .second {
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .head > :global(button) {
    min-height: 1.65rem;
    padding: 0.1rem 0.55rem;
    font-size: 0.78rem;
  }
  label {
    display: grid;
    gap: 0.25rem;
    padding: 0.5rem 0.9rem 0.65rem;
  }
  .asked {
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 600;
  }
  label > textarea {
    font-family: inherit;
    resize: vertical;
    field-sizing: content;
  }
  .buttons {
    padding: 0.6rem 0.9rem;
  }
  .parts {
    margin-left: auto;
    padding-inline: 0;
    border: 0;
    background: none;
    color: var(--link);
    text-decoration: underline;
  }
  .replies {
    padding-inline: 0.9rem;
    font-size: 0.9rem;
    line-height: 1.45;
  }
  .onward {
    margin-bottom: 0.5rem;
  }
  p {
    margin: 0 0 0.5rem;
    padding: 0.4rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--inset);
  }
</style>
