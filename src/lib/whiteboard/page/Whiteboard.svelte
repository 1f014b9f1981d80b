<!-- The editor with what is found about its text, beside the figure. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { getLanguage } from '../../i18n/context';
  import DraftNote from '../../playground/page/DraftNote.svelte';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { Desk } from '../desk.svelte';
  import BrokenLink from '../faults/BrokenLink.svelte';
  import FaultNote from '../faults/FaultNote.svelte';
  import { loadBoardMessages, withMessages } from '../messages';
  import { Typing } from '../typing.svelte';
  import type Check from './Check.svelte';
  import Figure from './Figure.svelte';
  import Findings from './Findings.svelte';
  import HelpButton from './HelpButton.svelte';
  import Menus from './Menus.svelte';
  import ProgramButtons from './ProgramButtons.svelte';
  import Writing from './Writing.svelte';

  const { locale, t } = getLanguage();
  const desk = new Desk(t, locale.id);
  const { board, drafts } = desk;
  const { report } = $derived(board);
  const typing = new Typing(board, (text) => desk.edit(text));
  const { told } = $derived(typing);

  const narrow = new MediaQuery('max-width: 1100px');
  let writing: Writing | undefined = $state();
  let check: Check | undefined = $state();

  const checking = new Lazy(() =>
    withMessages(import('./checking'), t, loadBoardMessages(locale.id, 'check')),
  );
  $effect(() => {
    if (board.supplied) checking.load();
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
{#if checking.failed}<LoadFailed />{/if}
<div class={['whiteboard', { supplied: board.supplied }]} data-board>
  <div class="side">
    <div class="writing">
      <div class="head">
        <h1>{drafts.current?.name ?? t('board.title')}</h1>
        <Menus {desk} />
        <HelpButton />
      </div>
      {#key desk.sheet}
        {#if board.supplied && checking.current}
          <checking.current.Check
            {board}
            onshow={(span) => writing?.select(span)}
            bind:this={check}
          />
        {/if}
        <Writing
          {typing}
          isReady={desk.sheet > 0}
          onrun={() => check?.start()}
          bind:this={writing}
        />
      {/key}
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
      <ProgramButtons {board} isFresh={typing.isFresh} />
    </div>
  </div>
  <Figure {board}>
    {#key desk.sheet}
      {#if board.supplied && checking.current}
        <checking.current.Compare {board} isWrong={check?.isWrongHere() ?? false} />
      {/if}
    {/key}
  </Figure>
</div>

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
  /* They are about the text as it was. */
  .findings.stale {
    visibility: hidden;
  }
  .findings .hint {
    margin: 0.6rem 1rem;
  }
  @media screen and (min-width: 1101px) {
    .whiteboard {
      grid-template-columns: minmax(28rem, 5fr) minmax(0, 8fr);
      --stage: max(22rem, 100svh - 11.5rem);
      --least-text: 12rem;
    }
    /* The figure has one more row of controls. */
    .supplied {
      --stage: max(22rem, 100svh - 14.25rem);
      --least-text: 8rem;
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
  }
  @media screen and (max-width: 480px) {
    .head {
      flex-wrap: wrap;
      padding: 0.4rem 0.6rem;
    }
    h1 {
      flex-basis: 100%;
    }
  }
  @media print {
    .writing {
      display: none;
    }
    .side {
      order: 1;
    }
  }
</style>
