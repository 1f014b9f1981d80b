<!-- The editor, its buttons and its figure, for one choice of problem. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import Frame from '../../figure/Frame.svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import { onEnter } from '../../input/enter';
  import InputBar from '../../input/InputBar.svelte';
  import { Lesson, setLesson } from '../../lesson/lesson.svelte';
  import { address } from '../../links/address.svelte';
  import type { Work } from '../draft.svelte';
  import { offeredBy, playgroundFragment } from '../link';
  import type { Task } from '../problems';
  import { ownFigure } from '../replay/figure';
  import type { Python } from '../sandbox/python.svelte';
  import { Session } from '../session.svelte';
  import Editor from './Editor.svelte';
  import Offer from './Offer.svelte';
  import PythonStatus from './PythonStatus.svelte';
  import Result from './Result.svelte';
  import ShareRun from './ShareRun.svelte';
  import Verdict from './Verdict.svelte';

  const props: { task: Task; python: Python } = $props();
  const { task, python } = untrack(() => ({ ...props }));
  const { judge, draft } = task;
  const { t } = getLanguage();

  draft.recall();
  const session = new Session(python, judge);
  const lesson = task.lesson && setLesson(new Lesson(task.lesson, oninput));
  if (task.lesson) t.add(task.lesson.messages);

  let offered: Partial<Work> | undefined = $state.raw();
  let editor: Editor;
  let report: HTMLElement;

  const call = $derived(judge && lesson ? judge.argumentsOf(lesson.input) : draft.work.call);
  const figure = $derived.by(() => {
    const { source, shown } = session;
    const { run, replay } = shown ?? {};
    if (!source || !run || !replay) return undefined;
    const value = shorten(run.outcome.value ?? '', 40);
    const key = run.recording.cut
      ? 'yours.cut'
      : run.outcome.fault
        ? 'yours.raised'
        : 'run.returned';
    return ownFigure(source, run.recording, replay, () => t.rich(key, { value }));
  });

  function open(): void {
    lesson?.open(location.hash);
    offered = offeredBy(location.hash, draft.work);
  }

  function answerOffer(accepted: boolean): void {
    if (accepted && offered) draft.change(offered);
    offered = undefined;
    address.write(playgroundFragment(task.id, lesson));
  }

  /** A figure on show follows the input, as in a lesson, unless the code has changed since. */
  function oninput(): void {
    address.write(playgroundFragment(task.id, lesson, offered));
    if (!session.busy && session.shown && session.source === draft.work.code)
      void session.run(draft.work.code, call);
  }

  async function showing(work: Promise<void>): Promise<void> {
    await work;
    await tick();
    report?.scrollIntoView({ block: 'nearest' });
  }

  function showStep(step: number): void {
    session.player.seek(step);
    report.querySelector('[data-method]')?.scrollIntoView({ block: 'nearest' });
  }

  const run = (): Promise<void> => showing(session.run(draft.work.code, call));
  const online = (line: number): void => editor.showLine(line);

  onMount(() => {
    open();
    return () => session.stop();
  });
</script>

<svelte:window onhashchange={open} onstorage={({ key }) => key === draft.key && draft.recall()} />

{#if offered}<Offer {offered} onanswer={answerOffer} />{/if}

<div class="card">
  <div class="row toolbar">
    <button class="primary" data-action="run" onclick={run}>{t('editor.run')}</button>
    {#if judge}
      <button
        data-action="check"
        onclick={() =>
          showing(session.check(draft.work.code, judge, (input) => lesson?.enter(input)))}
      >
        {t('editor.check')}
      </button>
    {/if}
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
    <ShareRun
      {session}
      {figure}
      title={task.title}
      {call}
      fragment={() => playgroundFragment(task.id, lesson, draft.work)}
    />
  </div>
  <Editor
    code={draft.work.code}
    onchange={(code) => draft.change({ code })}
    onrun={run}
    bind:this={editor}
  />
  <div class="row toolbar hint">
    <span>{t('editor.keys')}</span>
    <button
      class="small"
      onclick={() => confirm(t('editor.confirm')) && draft.change(task.starter)}
    >
      {t('editor.reset')}
    </button>
  </div>
  {#if draft.trouble}
    <p role="alert">
      {t(`draft.${draft.trouble}`)}
      {#if draft.trouble !== 'blocked'}
        <button class="small" onclick={() => draft.store()}>{t('draft.replace')}</button>
      {/if}
      {#if draft.trouble === 'rival'}
        <button class="small" onclick={() => draft.takeStored()}>{t('draft.take')}</button>
      {/if}
    </p>
  {/if}
</div>

<div class="report" bind:this={report}>
  <div aria-live="polite">
    {#if session.source !== undefined && session.source !== draft.work.code}<p class="hint">
        {t('run.stale')}
      </p>{/if}
    {#if session.checked && judge}
      <Verdict checked={session.checked} {judge} {session} {online} onstep={showStep} />
    {/if}
  </div>
  <Frame method="yours" title={t('yours.title')} player={session.player}>
    {#if lesson}
      <InputBar method={lesson.problem.defaultMethod} />
    {:else}
      <div class="row toolbar call">
        <label for="call">{t('other.call')}</label>
        <input
          id="call"
          name="call"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          onkeydown={onEnter(run)}
          bind:value={() => draft.work.call, (text) => draft.change({ call: text })}
        />
      </div>
    {/if}
    <Result {session} {figure} entry={judge?.entry} {online} />
  </Frame>
</div>

<style>
  .toolbar {
    gap: 0.4rem 0.6rem;
    padding: 0.55rem 1.25rem;
  }
  .toolbar.hint {
    justify-content: space-between;
  }
  .call {
    border-bottom: 1px solid var(--line);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  [role='alert'] {
    margin: 0 0.75rem 0.75rem;
  }
  .report > div:has(:global(*)) {
    margin-bottom: 0.6rem;
  }
  @media (max-width: 700px) {
    .toolbar {
      padding-inline: 0.6rem;
    }
  }
</style>
