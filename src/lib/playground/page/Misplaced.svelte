<!-- Offers to move code that is named for another problem. A name proves nothing, so it only asks. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import { meantFor } from '../check/signature';
  import type { Listed, Task } from '../problems';

  interface Props {
    task: Task;
    problems: Listed[];
    onmove: (problem: string, code: string) => void;
  }
  const { task, problems, onmove }: Props = $props();
  const { t } = getLanguage();

  const { code } = $derived(task.draft.work);
  const other = $derived(meantFor(code, task.judge?.entry, problems));
  let declined: Listed | undefined = $state.raw();

  /** The draft as it was before the paste, even if it was cleared to make room. */
  let before: string | undefined;
  $effect(() => {
    if (code.trim() && (!other || other === declined)) before = code;
  });

  function move({ id }: Listed): void {
    const pasted = code;
    if (before !== undefined) task.draft.change({ code: before });
    onmove(id, pasted);
  }
</script>

<div aria-live="polite">
  {#if other && other !== declined}
    <div class="row misplaced" data-testid="misplaced">
      <p><Rich text={t.rich('move.ask', { entry: other.entry, title: other.title })} /></p>
      <button class="primary small" onclick={() => move(other)}>{t('move.accept')}</button>
      <button class="small" onclick={() => (declined = other)}>{t('move.decline')}</button>
    </div>
  {/if}
</div>

<style>
  .misplaced {
    gap: 0.4rem;
    padding: 0.55rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--marker);
    font-size: 0.88rem;
  }
  p {
    width: 100%;
    margin: 0;
  }
</style>
