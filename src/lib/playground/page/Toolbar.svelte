<!-- The choice of problem, the buttons that run the code, and how that is going. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import { pathTo } from '../../links/paths';
  import type { Python } from '../sandbox/python.svelte';
  import type { Session } from '../session.svelte';
  import PythonStatus from './PythonStatus.svelte';

  interface Props {
    session: Session;
    python: Python;
    lesson: string | undefined;
    onrun: () => void;
    oncheck: (() => void) | undefined;
    chooser: Snippet;
    children: Snippet;
  }
  const { session, python, lesson, onrun, oncheck, chooser, children }: Props = $props();
  const { locale, t } = getLanguage();
</script>

<div class="row toolbar">
  {@render chooser()}
  <button class="primary" data-action="run" onclick={onrun}>{t('editor.run')}</button>
  {#if oncheck}<button data-action="check" onclick={oncheck}>{t('editor.check')}</button>{/if}
  <button data-action="stop" aria-disabled={!session.busy} onclick={() => session.stop()}>
    {t('editor.stop')}
  </button>
  {#if session.busy === 'check' && python.state === 'ready'}
    {const { done, total, shrinking } = $derived(session.progress)}
    <label class="hint">
      <progress value={done} max={total || 1}></progress>
      {t(shrinking ? 'check.shrinking' : 'check.progress', { done: grouped(done) })}
    </label>
  {:else}
    <PythonStatus {python} />
  {/if}
  <span class="row end">
    {#if lesson}<a href={pathTo(locale.id, lesson)}>{t('playground.lesson')}</a>{/if}
    {@render children()}
  </span>
</div>

<style>
  .toolbar {
    gap: 0.4rem 0.5rem;
  }
  .end {
    gap: 0.75rem;
    margin-left: auto;
    font-size: 0.88rem;
  }
</style>
