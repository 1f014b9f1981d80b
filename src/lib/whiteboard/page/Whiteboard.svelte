<!-- The editor with what is found about its text, beside the figure. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { getLanguage } from '../../i18n/context';
  import { languages } from '../../listings/listing';
  import type { Span } from '../../notation/fault';
  import DraftNote from '../../playground/page/DraftNote.svelte';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { Desk } from '../desk.svelte';
  import { optionMarks } from '../marks';
  import { loadBoardMessages, withMessages } from '../messages';
  import type { Listed } from '../supplier';
  import BrokenLink from '../faults/BrokenLink.svelte';
  import type Check from './Check.svelte';
  import Editor from './Editor.svelte';
  import FaultNote from '../faults/FaultNote.svelte';
  import Figure from './Figure.svelte';
  import Findings from './Findings.svelte';
  import Menus from './Menus.svelte';
  import type { Format } from './Programs.svelte';

  /** A line is often wrong while it is being typed, so its fault is told only after a pause. */
  const PATIENCE_MS = 500;

  const { problems }: { problems: Listed[] } = $props();
  const { locale, t } = getLanguage();
  const desk = untrack(() => new Desk(t, locale.id, problems));
  const { board, drafts } = desk;
  const { picture, report } = $derived(board);

  const narrow = new MediaQuery('max-width: 1100px');
  let editor: Editor | undefined = $state();
  let checker: Check | undefined = $state();
  const show = (span: Span): void => editor?.select(span);

  const help = new Lazy(() =>
    withMessages(import('./Help.svelte'), t, loadBoardMessages(locale.id, 'help')),
  );
  const programs = new Lazy(() =>
    withMessages(import('./Programs.svelte'), t, loadBoardMessages(locale.id, 'programs')),
  );
  const check = new Lazy(() => import('./Check.svelte'));
  let showsHelp = $state(false);
  let format: Format | undefined = $state();
  $effect(() => {
    if (showsHelp) help.load();
    if (format) programs.load();
    if (board.supplied) check.load();
  });

  let isTyping = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function edit(text: string): void {
    isTyping = true;
    clearTimeout(timer);
    timer = setTimeout(() => (isTyping = false), PATIENCE_MS);
    desk.edit(text);
  }

  const told = $derived(
    !isTyping && board.fault?.text === board.text ? board.fault.fault : undefined,
  );
  const isFresh = $derived(picture?.run.formula.text === board.text && !board.fault);
  const current = $derived(
    isFresh && !board.player.predicting ? picture?.figure?.caseAt(board.player.step) : undefined,
  );
  const marks = $derived.by(() => {
    if (isFresh && picture) return optionMarks(picture.run.formula, current);
    return told && (told.span ? [{ from: told.span.from, to: told.span.to, style: 'fault' }] : []);
  });

  $effect(() => {
    void drafts.current?.draft.work;
    untrack(() => desk.follow());
  });

  /** On a narrow screen the figure is under the text, and a link to one of its steps leads there. */
  async function arrive(): Promise<void> {
    const leadsToStep = /[#&]step=/.test(location.hash) && !history.state?.bookmark;
    await desk.arrive();
    await tick();
    if (leadsToStep && narrow.current) document.querySelector('[data-method]')?.scrollIntoView();
  }

  onMount(() => {
    void arrive();
    return () => board.stop();
  });
</script>

<svelte:window
  onhashchange={arrive}
  onstorage={() => (drafts.refresh(), drafts.current?.draft.recall())}
/>

<BrokenLink {board} />
{#if help.failed || programs.failed || check.failed}<LoadFailed />{/if}
<div class="whiteboard">
  <div class="side">
    <div class="writing">
      <div class="head">
        <h1>{drafts.current?.name ?? t('board.title')}</h1>
        <Menus {desk} {problems} />
        <button aria-haspopup="dialog" onclick={() => (showsHelp = true)}>{t('board.help')}</button>
      </div>
      {#key desk.sheet}
        {#if board.supplied && check.current}<check.current.default
            {board}
            onshow={show}
            bind:this={checker}
          />{/if}
        <div class="text">
          {#if desk.sheet > 0}
            <Editor
              text={board.text}
              {marks}
              {current}
              onchange={edit}
              onrun={() => checker?.start()}
              bind:this={editor}
            />
          {/if}
        </div>
      {/key}
      {#if told && told.key !== 'empty'}
        <div role="alert"><FaultNote fault={told} text={board.text} onshow={show} /></div>
      {/if}
      {#if drafts.current}<DraftNote draft={drafts.current.draft} />{/if}
    </div>
    <div class="found">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
      <div
        class={['findings', { stale: board.isBusy }]}
        role="group"
        aria-label={t('board.findings')}
        tabindex="0"
      >
        {#if told?.key === 'empty'}
          <div class="hint"><FaultNote fault={told} text={board.text} /></div>
        {:else if report && report.run.store.count > 0 && !told}
          <Findings {board} {report} />
        {/if}
      </div>
      <div class="row formats" role="group" aria-label={t('programs.title')}>
        {#each Object.entries({ ...languages, latex: 'LaTeX' }) as [id, name], at (id)}
          <button
            aria-haspopup="dialog"
            data-action={at === 0 ? 'code' : undefined}
            disabled={!isFresh}
            onclick={() => (format = id as Format)}
          >
            {name}
          </button>
        {/each}
      </div>
    </div>
  </div>
  <Figure {board} />
</div>

{#if showsHelp && help.current}<help.current.default onclose={() => (showsHelp = false)} />{/if}
{#if format && picture && programs.current}
  <programs.current.default
    run={picture.run}
    supplier={board.supplied?.supplier}
    {format}
    isMemoised={['search', 'memo'].includes(board.method)}
    onclose={() => (format = undefined)}
  />
{/if}

<style>
  .whiteboard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 0.9rem;
  }
  .writing,
  .found {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .head {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    padding: 0.55rem 0.7rem 0.55rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: 1;
    margin: 0;
    overflow: hidden;
    font-size: 0.94rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .text {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 8rem;
  }
  [role='alert'] {
    margin: 0.5rem;
    font-size: 0.88rem;
    line-height: 1.45;
  }
  /* They are about the text as it was. */
  .findings.stale {
    visibility: hidden;
  }
  .findings .hint {
    margin: 0.6rem 1rem;
  }
  .formats {
    padding: 0.65rem 0.9rem;
    border-top: 1px solid var(--line);
  }
  @media screen and (min-width: 1101px) {
    .whiteboard {
      grid-template-columns: minmax(28rem, 5fr) minmax(0, 8fr);
      --stage: max(22rem, 100svh - 11.5rem);
    }
    .side {
      display: flex;
      flex-direction: column;
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: 0.85rem;
      background: var(--card);
      /* It is as tall as the figure, however long the text is. */
      contain: size;
    }
    .writing {
      flex: 0 1 auto;
      min-height: 0;
    }
    .text {
      min-height: 12rem;
    }
    .found {
      flex: 1 1 0;
      min-height: 3.5rem;
    }
    .found:has(:global(section)) {
      min-height: min(12rem, 25%);
    }
    .findings {
      flex: 1;
      overflow-y: auto;
      outline-offset: -3px;
      scrollbar-width: thin;
    }
  }
  /* The figure comes straight after the text, so that both can be seen at once. */
  @media screen and (max-width: 1100px) {
    .whiteboard {
      --stage: clamp(24rem, 100svh - 15rem, 34rem);
    }
    .side {
      display: contents;
    }
    .writing,
    .found {
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: 0.85rem;
      background: var(--card);
    }
    .found {
      order: 1;
    }
    .findings > :global(section:first-child) {
      border: 0;
    }
    .text {
      max-height: 60svh;
    }
  }
  @media screen and (max-width: 480px) {
    .head {
      flex-wrap: wrap;
      padding: 0.4rem 0.6rem;
    }
    h1 {
      flex-basis: 100%;
    }
    .formats {
      gap: 0.25rem;
      padding-inline: 0.5rem;
    }
    .formats button {
      flex: 1;
      padding-inline: 0.3rem;
    }
  }
  @media print {
    .writing,
    .formats {
      display: none;
    }
    .side {
      order: 1;
    }
  }
</style>
