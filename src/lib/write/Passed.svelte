<!-- After a pass: our recurrence beside the reader's, and then what follows from theirs. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { formulaOf } from '../notation/check/check';
  import Findings from '../whiteboard/page/Findings.svelte';
  import ProgramButtons from '../whiteboard/page/ProgramButtons.svelte';
  import Written from '../whiteboard/page/Written.svelte';
  import type { Attempt } from './attempt.svelte';

  /** `isFresh` says that the board's picture is that of its text. */
  const { attempt, isFresh }: { attempt: Attempt; isFresh: boolean } = $props();
  const { t } = getLanguage();
  const { board, lesson, ours } = $derived(attempt.task);
  const { report } = $derived(board);
  const texts = $derived({ yours: board.text, ours });

  let card: HTMLElement;

  export function show(): void {
    card.scrollIntoView({ block: 'nearest' });
    card.focus({ preventScroll: true });
  }
</script>

<div class="card" data-testid="passed" tabindex="-1" bind:this={card}>
  <div class="both">
    {#each Object.entries(texts) as [whose, text] (whose)}
      <div data-testid={whose}>
        <b>{t(`write.${whose}`)}</b>
        <Written
          formula={formulaOf(text, Object.keys(lesson.problem.fields))}
          current={undefined}
        />
      </div>
    {/each}
  </div>
  <p class="hint">{t('write.follows')}</p>
  {#if isFresh && report && report.run.store.count > 0}
    <div class="found"><Findings {board} {report} /></div>
  {/if}
  <ProgramButtons {board} {isFresh} />
</div>

<style>
  .card {
    outline: none;
  }
  .both,
  .found {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  }
  .both {
    gap: 0.6rem 0.9rem;
    padding: 0.6rem 0.9rem;
  }
  .both > div {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.25rem;
  }
  .both :global(.written) {
    border-radius: 0.5rem;
  }
  p {
    margin: 0 0.9rem 0.5rem;
  }
</style>
