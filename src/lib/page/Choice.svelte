<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { getQuestion } from './Question.svelte';

  const { right, label, children }: { right: boolean; label: Snippet; children: Snippet } =
    $props();
  const { t } = getLanguage();
  const question = getQuestion();
</script>

<details
  class={{ right }}
  ontoggle={(event) => right && event.currentTarget.open && question.onright()}
>
  <summary>{@render label()}</summary>
  <div><b>{t(right ? 'question.right' : 'question.wrong')}</b>{@render children()}</div>
</details>

<style>
  details {
    --verdict: var(--bad);
    margin-top: 0.4rem;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
  }
  .right {
    --verdict: var(--good);
  }
  details:hover {
    border-color: var(--edge);
  }
  details[open] {
    border-color: var(--verdict);
  }
  summary {
    display: flex;
    gap: 0.6rem;
    padding: 0.4rem 0.75rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::before {
    flex: 0 0 1em;
    color: var(--muted);
    content: '○' / '';
  }
  [open] summary::before {
    color: var(--verdict);
    content: '●' / '';
  }
  div {
    padding: 0 0.75rem 0.55rem 2.35rem;
    font-size: 0.94rem;
  }
  b {
    margin-right: 0.2em;
    color: var(--verdict);
  }
  div :global(p) {
    display: inline;
  }
</style>
