<!-- The editor beside its figure, for one choice of problem. -->
<script lang="ts">
  import { onMount, type Snippet, tick, untrack } from 'svelte';
  import Frame from '../../figure/Frame.svelte';
  import { getLanguage } from '../../i18n/context';
  import InputBar from '../../lesson/InputBar.svelte';
  import { Lesson, setLesson } from '../../lesson/lesson.svelte';
  import { address } from '../../links/address.svelte';
  import { holdsState } from '../../links/fragment';
  import { recordLinkedCode } from '../../progress/coding';
  import { hasPython } from '../language';
  import { type Carried, carriedBy, playgroundFragment } from '../link';
  import type { Listed, Task } from '../problems';
  import { marksOf, ownFigure } from '../replay/figure';
  import type { Python } from '../sandbox/python.svelte';
  import { type Runners, Session } from '../session.svelte';
  import { isUntouched } from '../starters';
  import { isSameProgram, type Program } from '../stored-draft';
  import DraftNote from './DraftNote.svelte';
  import Editor from './Editor.svelte';
  import Misplaced from './Misplaced.svelte';
  import { Transfer } from './transfer.svelte';
  import Offer from './Offer.svelte';
  import OtherFields from './OtherFields.svelte';
  import PresentRun from './PresentRun.svelte';
  import Printed from './Printed.svelte';
  import Restart from './Restart.svelte';
  import Result from './Result.svelte';
  import ShareRun from './ShareRun.svelte';
  import Statement from './Statement.svelte';
  import Toolbar from './Toolbar.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    task: Task;
    runners: Runners & { python: Python };
    chooser: Snippet;
    problems: Listed[];
    /** Code that the reader has just brought here from another problem. */
    moved: string | undefined;
    onmove: (problem: string, code: string) => void;
  }
  const props: Props = $props();
  const { task, runners, chooser, problems, moved, onmove } = untrack(() => ({ ...props }));
  const { judge, draft, visit, starters, solutions } = task;
  const { python } = runners;
  const { t } = getLanguage();

  draft.recall();
  const session = new Session(runners, task, remember);
  const transfer = new Transfer(task, problems, onmove);
  const lesson = task.lesson && setLesson(new Lesson(task.lesson, oninput));
  if (task.lesson) t.add(task.lesson.messages);

  /** Where the link's figure stood. It serves the next run only. */
  let linked: Carried = {};
  /** A comparison blames no line, so none is marked. */
  let isComparing = $state(false);
  /** A run that ends after a change of problem must not write this one's address. */
  let hasLeft = false;
  let editor: Editor;
  let report: HTMLElement;

  const { offered, typed, isOn: isVisiting } = $derived(visit);
  const work = $derived({
    ...typed,
    call: judge && lesson ? judge.argumentsOf(lesson.input) : typed.call,
  });
  const isEdited = $derived(session.work !== undefined && session.work.code !== work.code);
  const isStale = $derived(
    session.checked && session.work ? !isSameProgram(session.work, work) : isEdited,
  );
  /** A verdict on another problem's code misleads, so the offer to move it then stands first. */
  const isJudged = $derived(session.checked !== undefined && !isStale);
  const figure = $derived(
    session.shown?.picture && ownFigure(session.shown, session.shown.picture),
  );
  const output = $derived(session.ran?.output || session.stopped?.heard.output);
  const place = $derived.by((): Carried => {
    const { picture, studied } = session.shown ?? {};
    if (!picture || isEdited) return {};
    return {
      step: session.player.step,
      table: studied?.survey.candidates.indexOf(picture.candidate),
    };
  });

  // Whatever changed the call, by any route, no result may stand under it.
  $effect.pre(() => {
    if (session.work && session.work.call !== work.call) untrack(() => session.forget());
  });

  // Python is a large download, so it waits until there is Python to run.
  $effect(() => {
    const { code } = offered ?? typed;
    const isWanted = hasPython(code) && !isUntouched(code, Object.values(starters ?? {}));
    if (isWanted && python.state === 'unwanted') void python.start();
  });

  function open(): void {
    if (location.hash && !holdsState(location.hash)) return;
    lesson?.open(location.hash);
    linked = carriedBy(location.hash);
    const stock = [...Object.values(starters ?? {}), ...Object.values(solutions ?? {})];
    const isMoved = moved !== undefined && linked.code === moved;
    if (isMoved && stock.includes(draft.work.code)) draft.change({ code: moved });
    const wasVisiting = visit.isOn;
    visit.open(linked);
    // The draft comes back to the editor, so what the link's code gave must go.
    if (wasVisiting && !visit.isOn) session.forget();
    if (isMoved || (visit.offered && !linked.code)) remember();
  }

  function remember(): void {
    if (hasLeft) return;
    address.write(
      playgroundFragment(task.id, lesson, {
        ...offered,
        ...(offered && !isVisiting ? { step: linked.step, table: linked.table } : place),
      }),
    );
  }

  function edit(changes: Partial<Program>): void {
    visit.edit(changes);
    if (isVisiting) remember();
  }

  function answerOffer(answer: 'run' | 'use' | 'decline'): void {
    if (answer === 'decline' && isVisiting) session.forget();
    if (answer === 'decline') linked = {};
    const isForeign = offered && offered.code !== moved && offered.code !== draft.work.code;
    if (answer === 'use' && judge && isForeign) recordLinkedCode(task.id, offered.code);
    visit.answer(answer);
    if (answer === 'run') void run();
    remember();
  }

  /** A run follows the input, as in a lesson, unless the code has changed since. */
  function oninput(): void {
    const follows = session.work && session.work.call !== work.call && !isEdited;
    linked = {};
    if (follows && session.busy !== 'check') void session.run(work).then(remember);
    remember();
  }

  /** On a narrow screen the figure is under the editor. */
  async function showing(task: Promise<void>): Promise<void> {
    await task;
    await tick();
    report?.scrollIntoView({ block: 'nearest' });
  }

  function run(): Promise<void> {
    const { step, table } = offered && !isVisiting ? ({} as Carried) : linked;
    if (!offered || isVisiting) linked = {};
    return showing(session.run(work, step, table));
  }

  function runCall(call: string): void {
    edit({ call });
    void run();
  }

  const check = (): Promise<void> =>
    showing(
      judge && lesson
        ? session.check(work, judge, lesson.input, (input) => lesson.enter(input))
        : session.compare(work),
    );
  const online = (line: number): void => editor.showLine(line);

  onMount(() => {
    open();
    return () => {
      hasLeft = true;
      session.forget();
    };
  });
</script>

<svelte:window onhashchange={open} onstorage={({ key }) => key === draft.key && draft.recall()} />

<Toolbar {session} {python} code={typed.code} onrun={run} oncheck={check} {chooser}>
  <button aria-disabled={!figure} onclick={() => figure && session.player.present(true)}>
    {t('figure.present')}
  </button>
  <ShareRun
    {session}
    {figure}
    title={task.title}
    call={work.call}
    fragment={() => playgroundFragment(task.id, lesson, { ...typed, ...place })}
  />
</Toolbar>

<div class="bench">
  <div class="card code">
    <Statement {task} />
    {#if offered}
      <Offer {offered} {isVisiting} isMoved={offered.code === moved} onanswer={answerOffer} />
    {:else if !isJudged}
      <Misplaced {transfer} />
    {/if}
    <Editor
      draft={draft.work.code}
      visiting={isVisiting ? typed.code : undefined}
      marks={figure && session.shown && !isEdited && !isComparing
        ? marksOf(session.shown, figure, session.player.step)
        : undefined}
      onchange={(code) => edit({ code })}
      onrun={run}
      bind:this={editor}
    />
    {#if output}
      <div class="output">
        <span class="hint" aria-hidden="true">{t('run.output')}</span>
        <Printed label={t('run.output')} text={output} />
      </div>
    {/if}
    <div class="row foot hint">
      <Restart {task} {typed} onchange={edit} />
      <span>{t('editor.keys')}</span>
    </div>
    <DraftNote {draft} />
  </div>

  <div class="report" bind:this={report}>
    <Frame method="yours" title={t('yours.title')} player={session.player}>
      {#if session.player.presenting}<PresentRun player={session.player} title={task.title} />{/if}
      {#if lesson}
        <InputBar method={lesson.problem.defaultMethod} />
      {:else}
        <OtherFields program={typed} onchange={edit} onrun={run} oncheck={check} />
      {/if}
      {#if isJudged && !offered}<Misplaced {transfer} />{/if}
      <div class="words" aria-live="polite">
        {#if isStale}<p class="stale">{t('run.stale')}</p>{/if}
        {#if session.checked}
          <Verdict checked={session.checked} {judge} {session} {online} oncall={runCall} />
        {/if}
      </div>
      <Result
        {session}
        {figure}
        {judge}
        input={lesson?.input}
        {online}
        oncompare={(now) => (isComparing = now)}
      />
    </Frame>
  </div>
</div>

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
  .code {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }
  .output {
    padding: 0.3rem 1rem 0.15rem;
    border-top: 1px solid var(--line);
  }
  .foot {
    gap: 0.2rem 0.6rem;
    padding: 0.55rem 1rem;
    border-top: 1px solid var(--line);
    font-size: 0.78rem;
  }
  .words {
    flex: none;
    padding-inline: 0.75rem;
  }
  .stale {
    margin: 0.5rem 0 0;
    padding: 0.2rem 0.75rem;
    border-radius: 0.4rem;
    background: var(--marker);
    font-size: 0.88rem;
  }
  .report {
    --bar-padding: 0.5rem 1rem;
  }
  /* That a run has ended says nothing of whether it is right. */
  .report :global(.caption) {
    --good: var(--edge);
    --good-soft: var(--inset);
  }
  @media screen and (min-width: 1001px) {
    .bench {
      --screenful: max(33rem, 100svh - 7.6rem);
      --printed-height: 8rem;
      grid-template-columns: minmax(0, 2fr) minmax(0, 2.9fr);
    }
    .bench .card.code {
      height: var(--screenful);
      min-height: 100%;
    }
    .report > :global(.figure),
    .report :global(fieldset) {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    /* Under a long verdict in a short window, the page scrolls before the picture is squeezed out. */
    .report :global(.figure .stage-space) {
      flex: 1 0 auto;
      height: 19rem;
    }
    .report :global(.controls) {
      gap: 0.4rem;
      padding: 0.5rem 0.75rem;
    }
    .words {
      max-height: calc(0.36 * var(--screenful));
      overflow-y: auto;
    }
  }
  @media (max-width: 660px) {
    .report {
      --stacked-words: 9.5rem;
    }
  }
</style>
