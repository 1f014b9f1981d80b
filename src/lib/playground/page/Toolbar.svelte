<!-- The choice of problem, the buttons that run the code, and how that is going. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import { languageOf } from '../language';
  import type { Python } from '../sandbox/python.svelte';
  import type { Session } from '../session.svelte';
  import PythonStatus from './PythonStatus.svelte';

  interface Props {
    session: Session;
    python: Python;
    code: string;
    onrun: () => void;
    oncheck: () => void;
    chooser: Snippet;
    children: Snippet;
  }
  const { session, python, code, onrun, oncheck, chooser, children }: Props = $props();
  const { t } = getLanguage();
  const isPython = $derived(languageOf(code) === 'python');
  const canStop = $derived(session.busy || session.repair?.state === 'searching');
</script>

<div class="row toolbar">
  {@render chooser()}
  <button class="primary" data-action="run" onclick={onrun}>{t('editor.run')}</button>
  <button data-action="check" onclick={oncheck}>{t('editor.check')}</button>
  <button data-action="stop" aria-disabled={!canStop} onclick={() => session.stop()}>
    {t('editor.stop')}
  </button>
  {#if session.busy === 'check' && (!isPython || python.state === 'ready')}
    {const { done, shrinking } = $derived(session.progress)}
    {const doing = $derived(
      shrinking ? 'check.shrinking' : done ? 'check.progress' : 'run.running',
    )}
    <label class="hint"><progress></progress> {t(doing, { done: grouped(done) })}</label>
  {:else if isPython}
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
