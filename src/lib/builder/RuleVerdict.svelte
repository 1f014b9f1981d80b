<!-- What came of trying the rule as it stands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import type { Text } from '../i18n/translate';
  import Rich from '../i18n/Rich.svelte';
  import Feedback from '../practice/Feedback.svelte';
  import { blame } from './blame';
  import { type Breakdown, breakdownOf } from './breakdown';
  import type { Builder } from './builder.svelte';
  import { spareChoices } from './flaws';
  import { type Refutation, refute } from './refute';
  import Tables from './Tables.svelte';

  const { builder }: { builder: Builder } = $props();
  const { t } = getLanguage();

  /** Changes only with the rule, so that a step in the tables does not run it again. */
  const subject = $derived(builder.isTried && JSON.stringify([builder.topic, builder.picks]));
  const { refutation, breakdown } = $derived.by(
    (): { refutation?: Refutation; breakdown?: Breakdown } => {
      if (!subject) return {};
      return untrack(() =>
        builder.topic === 'state'
          ? { refutation: refute(builder.tester, builder.picks.state ?? '', t) }
          : { breakdown: breakdownOf(builder.tester, builder.picks) },
      );
    },
  );

  function praise(): Text[] {
    const { topic, picks, next, tester, reopened, isOwn } = builder;
    if (topic === 'state') return [t.rich('passes.state'), t.rich(`state.${picks.state}.why`)];
    const spare = spareChoices(tester, picks);
    return [
      t.rich(next ? 'passes.part' : 'passes.whole', { count: grouped(tester.inputs.length) }),
      ...(spare.length > 0 ? [t.rich('passes.spare', { count: spare.length })] : []),
      ...spare.map((id) => [{ text: '• ' }, ...t.rich(`choices.${id}`)]),
      ...reopened.map((each) => t.rich('passes.reopened', { topic: t(`topic.${each}`) })),
      ...(next || isOwn ? [] : [t.rich('passes.shown')]),
    ];
  }

  const faults = $derived(
    refutation?.paragraphs ?? (breakdown && blame(builder.tester, breakdown, t)),
  );
</script>

<Feedback
  hook="verdict"
  remarks={subject
    ? { verdict: faults ? 'fail' : 'pass', paragraphs: faults ?? praise() }
    : undefined}
/>

{#if refutation?.situations}
  <ul>
    {#each refutation.situations as text, index (index)}<li class="card"><Rich {text} /></li>{/each}
  </ul>
{:else if refutation?.counts}
  <table>
    <thead>
      <tr>
        {#each ['size', 'theirs', 'enough'] as column (column)}<th>
            {t(`refute.${column}`)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each refutation.counts as { size, theirs, enough } (size)}
        <tr><td>{size}</td><td><b>{theirs}</b></td><td>{enough}</td></tr>
      {/each}
    </tbody>
  </table>
{:else if breakdown && breakdown.figure.recorded.trace.length > 0}
  {#key breakdown}<Tables {builder} {breakdown} />{/key}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    gap: 0.6rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.75rem 1rem;
    border-color: var(--edge);
  }
  :is(th, td):not(:first-child) {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
