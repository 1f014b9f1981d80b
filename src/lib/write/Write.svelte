<!-- The reader writes a problem's recurrence, and has it checked. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { Typing } from '../whiteboard/typing.svelte';
  import Figure from '../whiteboard/page/Figure.svelte';
  import Inputs from '../whiteboard/page/Inputs.svelte';
  import Compare from '../whiteboard/verdict/Compare.svelte';
  import type { Attempt } from './attempt.svelte';
  import Example from './Example.svelte';
  import Paper from './Paper.svelte';
  import Parts from './Parts.svelte';
  import Passed from './Passed.svelte';
  import SetHomework from './SetHomework.svelte';

  /** `actions` stand beside the title, in place of Set as homework. */
  const props: { attempt: Attempt; actions?: Snippet } = $props();
  const attempt = untrack(() => props.attempt);
  const { lesson, board, builder, occasion } = attempt.task;
  const { checker, drafts } = attempt;
  const { t } = getLanguage();

  const typing = new Typing(
    board,
    (text) => attempt.edit(text),
    (text) => attempt.isUnfinished(text),
  );
  untrack(() => attempt.open());
  onDestroy(() => board.stop());

  $effect(() => {
    void drafts.current?.draft.work;
    untrack(() => attempt.follow());
  });

  $effect(() => {
    const input = checker.chosenInput;
    untrack(() => attempt.keepInput(input));
  });

  // The figure stays while an input has no picture, so that its fields keep the focus.
  let hasDrawn = $state(false);
  $effect(() => {
    if (board.picture) hasDrawn = true;
  });

  let passed: Passed | undefined = $state();

  // A link or an earlier visit may bring a rule that is half built.
  let showsParts = $state(false);
  const isBuilding = $derived(builder?.isStarted);
  $effect(() => {
    if (isBuilding) showsParts = true;
  });
</script>

<svelte:window onstorage={() => attempt.recall()} />

<section class="write" data-testid="write" data-board aria-label={t('write.title')}>
  <div class="columns">
    <div class="paper card">
      <Paper {attempt} {typing} bind:showsParts onpassed={() => passed?.show()}>
        {#if props.actions}{@render props.actions()}{:else}<SetHomework {lesson} />{/if}
      </Paper>
    </div>
    <div class="beside">
      {#if showsParts && builder}<Parts {attempt} {builder} />{/if}
      {#if board.picture || board.isBusy || hasDrawn}
        <Figure {board} name="written" isSecret={occasion.isSecret}>
          <Inputs lesson={checker.lesson} />
          <Compare
            {board}
            isWrong={checker.isWrongHere}
            note={occasion.isOver ? undefined : t('write.isHelp')}
            onreveal={() => occasion.recordHelp('meaning')}
          />
        </Figure>
      {:else if !showsParts}
        <div class="card"><Inputs lesson={checker.lesson} /><Example /></div>
      {/if}
    </div>
  </div>
  {#if checker.verdict?.value === 'pass'}<Passed
      {attempt}
      isFresh={typing.isFresh}
      bind:this={passed}
    />{/if}
</section>

<style>
  /* It is made of cards, so it needs none round it. */
  :global(.activity.card:has(> .body > [data-testid='write'])) {
    border: 0;
    background: none;
    box-shadow: none;
  }
  :global(.activity.card > .body:has(> [data-testid='write'])) {
    padding: 0;
  }
  .beside {
    align-content: start;
  }
  .write,
  .columns,
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 0.9rem;
  }
  .write {
    --stage: clamp(24rem, 100svh - 17rem, 30rem);
    --bar-padding: 0.35rem 0.9rem;
  }
  @media screen and (min-width: 1001px) {
    .columns {
      grid-template-columns: minmax(26rem, 5fr) minmax(0, 8fr);
      /* A lesson gives its recurrence just below, so that is kept out of sight. */
      min-height: min(38rem, 100svh - 7rem);
    }
    .write {
      --least-text: 11rem;
    }
    /* The figure is narrower than a lesson's. */
    .beside :global(.controls :is(.previousRow, .nextRow)) {
      display: none;
    }
    .beside :global(.bar:has(.list + .list) .field.list) {
      flex-basis: 11.5rem;
    }
    /* The text stays in sight while the parts are picked. */
    .paper {
      position: sticky;
      top: 3.5rem;
      align-self: start;
    }
  }
  /* The editor is printed, so the figure need not repeat its text. */
  @media print {
    .beside :global(.board > .written) {
      display: none;
    }
  }
</style>
