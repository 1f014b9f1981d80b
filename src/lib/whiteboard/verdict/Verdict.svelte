<!-- What came of checking a recurrence. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import type { Text } from '../../i18n/translate';
  import type { Input } from '../../input/read-input';
  import { Fault, type Span } from '../../notation/fault';
  import { shown } from '../../notation/run/datum';
  import Sentences from '../../playground/page/Sentences.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import FaultNote from '../faults/FaultNote.svelte';
  import { spelledInput } from '../spelled-input';
  import type { Failure, Outcome } from './check';
  import type { Checker } from './checker.svelte';

  const LONGEST_INPUT = 120;

  const { checker, onshow }: { checker: Checker; onshow: (span: Span) => void } = $props();
  const { t } = getLanguage();
  const { verdict, board, lesson } = $derived(checker);

  // A check of a text that has changed is of no use.
  $effect(() => {
    if (!checker.isRunning) checker.stop();
  });
  onDestroy(() => checker.stop());

  const written = (input: Input): string => spelledInput(lesson.problem, input, LONGEST_INPUT);

  function failureInWords({ input, rights, theirs }: Failure, passed: number): (Text | false)[] {
    const { solution } = verdict ?? {};
    const given = { input: written(input) };
    return [
      theirs instanceof Fault
        ? t.rich('check.stops', given)
        : t.rich('check.wrong', { ...given, theirs: shown(theirs) }),
      t.rich(`check.${rights.length > 1 ? 'oneAnswer' : solution ? 'solution' : 'answer'}`, {
        right: shown(rights[0]),
        count: rights.length,
        solution: solution ?? '',
      }),
      passed > 0 && t.rich('check.before', { count: grouped(passed) }),
    ];
  }

  function passInWords({ passed, untried, stopped, excess }: Outcome): (Text | false)[] {
    const count = grouped(passed);
    if (!stopped && !excess)
      return [
        t.rich('check.pass', { count }),
        untried > 0 && t.rich('check.untried', { count: grouped(untried) }),
      ];
    const { input, ours } = (excess ?? stopped) as NonNullable<typeof stopped>;
    const sizes = { input: written(input), ours: grouped(ours) };
    return [
      excess
        ? t.rich('check.excess', { ...sizes, count, theirs: grouped(excess.theirs) })
        : t.rich('check.slow', { ...sizes, count }),
      t.rich(stopped ? 'check.notYet' : 'check.stillPasses'),
    ];
  }
</script>

<div aria-live="polite">
  {#if checker.failed}
    <LoadFailed />
  {:else if checker.isRunning}
    <progress aria-label={t('check.running')}></progress>
  {:else if verdict}
    {const { value, outcome } = $derived(verdict)}
    <div
      class={['verdict', value, { excess: outcome?.excess }]}
      data-testid="verdict"
      data-value={value}
    >
      {#if !outcome}
        <p>{t('check.unreadable')}</p>
      {:else if outcome.failure}
        {const { input, theirs } = $derived(outcome.failure)}
        <p><Sentences texts={failureInWords(outcome.failure, outcome.passed)} /></p>
        {#if verdict.clues?.length}
          <p>
            <Sentences
              texts={verdict.clues.map(({ key, params }) => t.rich(`clue.${key}`, params))}
            />
          </p>
        {/if}
        <!-- Once the input is drawn, its fault is told under the editor. -->
        {#if !checker.isDrawn(input)}
          {#if theirs instanceof Fault}<FaultNote fault={theirs} text={board.text} {onshow} />{/if}
          <button class="small" onclick={() => lesson.enter(input)}>{t('check.show')}</button>
        {/if}
      {:else}
        <p><Sentences texts={passInWords(outcome)} /></p>
      {/if}
    </div>
  {/if}
</div>

<style>
  p {
    margin: 0;
  }
  progress {
    width: 100%;
  }
  .verdict {
    display: grid;
    gap: 0.3rem;
    justify-items: start;
    margin-bottom: 0.5rem;
    padding: 0.4rem 0.7rem;
    border-left: 4px solid var(--bad);
    border-radius: 0.5rem;
    background: var(--bad-soft);
    overflow-wrap: anywhere;
  }
  .pass {
    border-color: var(--good);
    background: var(--good-soft);
  }
  .stopped,
  .excess {
    border-color: var(--edge);
    background: var(--marker);
  }
</style>
