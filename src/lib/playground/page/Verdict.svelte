<!-- How a check ended. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import type { Judge } from '../check/judge';
  import { limitWords } from '../limits';
  import { UNREADY } from '../protocol';
  import type { Checked, Session } from '../session.svelte';
  import Compared from './Compared.svelte';
  import FaultNote from './FaultNote.svelte';
  import Failed from './Failed.svelte';
  import Sentences from './Sentences.svelte';
  import { sizesOf, verdictOf } from './verdict';

  interface Props {
    checked: Checked;
    judge: Judge | undefined;
    session: Session;
    online: (line: number) => void;
    oncall: (call: string) => void;
  }
  const { checked, judge, session, online, oncall }: Props = $props();
  const { t } = getLanguage();
  const { result, seen, isOwnSkipped, comparison, stopped, progress } = $derived(checked);
  const value = $derived(verdictOf(checked));
  const isMild = $derived(
    result?.kind === 'slow' || UNREADY.some((each) => each === stopped?.reason),
  );
</script>

<div class={['verdict', value, { mild: isMild }]} data-testid="verdict" data-value={value}>
  {#if comparison}
    <Compared {comparison} {online} {oncall} />
  {:else if !result}
    <p>
      <Sentences
        texts={[
          [{ text: t(`stop.${stopped?.reason}`, limitWords), style: isMild ? undefined : 'b' }],
          progress.done > 0 && t.rich('verdict.before', { count: grouped(progress.done) }),
        ]}
      />
    </p>
  {:else if result.kind === 'pass'}
    {const { tried, unfinished } = $derived(result)}
    <p>
      <Sentences
        texts={[
          t.rich('verdict.pass', { count: grouped(tried) }),
          unfinished > 0 && t.rich('verdict.unfinished', { count: unfinished }),
          isOwnSkipped && t.rich('verdict.inexact'),
        ]}
      />
    </p>
  {:else if result.kind === 'unrunnable'}
    <FaultNote fault={result.fault} entry={judge?.entry} {online} />
  {:else if result.kind === 'slow'}
    {const { input, seconds, stopped: ended } = $derived(result.failure)}
    {const params = $derived({ count: grouped(result.passed), sizes: sizesOf(input), seconds })}
    <p>
      <Sentences texts={[t.rich(ended === 'stack' ? 'verdict.deep' : 'verdict.slow', params)]} />
    </p>
    <p>{t(ended === 'stack' ? 'stop.stack' : 'verdict.repeats')}</p>
  {:else}
    <Failed {result} {seen} {session} {online} />
  {/if}
</div>

<style>
  .verdict {
    margin-top: 0.6rem;
    padding: 0.25rem 0.8rem;
    border-left: 4px solid var(--bad);
    border-radius: 0.5rem;
    background: var(--bad-soft);
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
  .pass {
    border-color: var(--good);
    background: var(--good-soft);
  }
  .mild {
    border-color: var(--edge);
    background: var(--marker);
  }
  .verdict :global(:is(p, li)) {
    margin: 0.2rem 0;
  }
  .verdict :global(button.small) {
    min-height: 1.5rem;
  }
</style>
