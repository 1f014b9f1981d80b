<!-- A problem's statement and inputs, and the button that checks a recurrence against it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import InputBar from '../../lesson/InputBar.svelte';
  import { setLesson } from '../../lesson/lesson.svelte';
  import { formulaOf } from '../../notation/check/check';
  import { Fault, orFault, type Span } from '../../notation/fault';
  import { shown, spelled } from '../../notation/run/datum';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Board } from '../board.svelte';
  import { check, judgeFor, type Outcome } from '../check';
  import { inputsFrom } from '../supplier';
  import FaultNote from '../faults/FaultNote.svelte';

  const { board, onshow }: { board: Board; onshow: (span: Span) => void } = $props();
  const { t } = getLanguage();
  const { supplier, lesson } = untrack(() => board.supplied) as NonNullable<Board['supplied']>;
  const { problem } = setLesson(lesson);

  let checking: AbortController | undefined = $state.raw();
  let outcome: Outcome | Fault | undefined = $state.raw();
  let failed = $state(false);

  // A verdict is about one text.
  $effect(() => {
    void board.text;
    outcome = undefined;
    return () => untrack(() => checking?.abort());
  });

  export async function start(): Promise<void> {
    if (checking) return;
    const formula = orFault(() => formulaOf(board.text, Object.keys(problem.fields)));
    outcome = formula instanceof Fault ? formula : undefined;
    if (formula instanceof Fault) return;
    const { signal } = (checking = new AbortController());
    try {
      outcome = await check(formula, await judgeFor(supplier), problem, signal);
    } catch {
      failed = !signal.aborted;
    }
    checking = undefined;
  }

  function verdictOf({ passed, failure }: Outcome): 'pass' | 'fail' | 'stopped' | 'error' {
    if (!failure) return 'pass';
    if (!(failure.theirs instanceof Fault)) return 'fail';
    return failure.theirs.isLimit && !failure.isSmall ? 'stopped' : passed > 0 ? 'fail' : 'error';
  }
</script>

<div class="check">
  <p><b>{supplier.title}</b> <Rich text={t.rich('problem.statement')} /></p>
  <InputBar>
    <button class="primary" data-action="check" aria-disabled={Boolean(checking)} onclick={start}>
      {t('check.start')}
    </button>
  </InputBar>
  <div aria-live="polite">
    {#if failed}
      <LoadFailed />
    {:else if checking}
      <progress aria-label={t('check.running')}></progress>
    {:else if outcome instanceof Fault}
      <div class="verdict" data-testid="verdict" data-value="error">{t('check.unreadable')}</div>
    {:else if outcome}
      {const { passed, failure } = $derived(outcome)}
      {const value = $derived(verdictOf(outcome))}
      <div class={['verdict', value]} data-testid="verdict" data-value={value}>
        {#if failure}
          {const { input, right, theirs } = $derived(failure)}
          {const given = $derived(
            Object.entries(inputsFrom(problem, input)).map(
              ([name, datum]) => `${name} = ${spelled(datum)}`,
            ),
          )}
          {const facts = $derived({
            input: shorten(given.join(', '), 120),
            right: shown(right),
            count: grouped(passed),
          })}
          {#if theirs instanceof Fault}
            <p>
              <Rich text={t.rich(value === 'stopped' ? 'check.large' : 'check.stops', facts)} />
            </p>
            <FaultNote fault={theirs} text={board.text} {onshow} />
          {:else}
            <p><Rich text={t.rich('check.wrong', { ...facts, theirs: shown(theirs) })} /></p>
          {/if}
          {#if value !== 'stopped' && input !== lesson.input}
            <button class="small" onclick={() => lesson.enter(input)}>{t('check.show')}</button>
          {/if}
        {:else}
          <Rich text={t.rich('check.pass', { count: grouped(passed) })} />
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .check {
    --bar-padding: 0.3rem 0 0.5rem;
    padding: 0.5rem 1rem 0;
    font-size: 0.85rem;
    line-height: 1.4;
  }
  .check :global(.bar) {
    flex-wrap: wrap;
    border: 0;
  }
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
    display: block;
    border-color: var(--good);
    background: var(--good-soft);
  }
  .stopped {
    border-color: var(--edge);
    background: var(--marker);
  }
</style>
