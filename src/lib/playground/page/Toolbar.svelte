<!-- The choice of problem, the buttons that run the code, and how that is going. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import type { Python } from '../sandbox/python.svelte';
  import type { Session } from '../session.svelte';
  import PythonStatus from './PythonStatus.svelte';

  interface Props {
    session: Session;
    python: Python;
    onrun: () => void;
    oncheck: () => void;
    chooser: Snippet;
    children: Snippet;
  }
  const { session, python, onrun, oncheck, chooser, children }: Props = $props();
  const { t } = getLanguage();
</script>

<div class="row toolbar">
  {@render chooser()}
  <button class="primary" data-action="run" onclick={onrun}>{t('editor.run')}</button>
  <button data-action="check" onclick={oncheck}>{t('editor.check')}</button>
  <button data-action="stop" aria-disabled={!session.busy} onclick={() => session.stop()}>
    {t('editor.stop')}
  </button>
  {#if session.busy === 'check' && python.state === 'ready'}
    {const { done, total, shrinking } = $derived(session.progress)}
    <label class="hint">
      {#if total === 0}
        <progress></progress> {t('run.running')}
      {:else}
        <progress value={done} max={total}></progress>
        {t(shrinking ? 'check.shrinking' : 'check.progress', { done: grouped(done) })}
      {/if}
    </label>
  {:else}
    <PythonStatus {python} />
  {/if}
  <span class="row end">
    {@render children()}
  </span>
</div>

<style>
  .toolbar {
    gap: 0.4rem 0.5rem;
  }
  .end {
    margin-left: auto;
    font-size: 0.88rem;
  }
</style>
