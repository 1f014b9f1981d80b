<!-- What came of comparing a solution with the learner's own brute force. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import type { Comparison } from '../protocol';
  import FaultNote from './FaultNote.svelte';
  import Sentences from './Sentences.svelte';
  import { endingOf, QUOTED } from './verdict';

  interface Props {
    comparison: Comparison;
    online: (line: number) => void;
    oncall: (call: string) => void;
  }
  const { comparison, online, oncall }: Props = $props();
  const { t } = getLanguage();
</script>

{#if comparison.kind === 'agree'}
  {const { passed, untried, draws, isDrawingSlow } = $derived(comparison)}
  <p>
    <Sentences
      texts={[
        t.rich('compare.agree', { count: grouped(passed) }),
        untried > 0 && t.rich('compare.untried', { count: grouped(untried) }),
        isDrawingSlow && t.rich('compare.slowDraws', { count: grouped(draws) }),
        !untried && passed < draws && t.rich('compare.repeats', { count: grouped(draws) }),
        t.rich('compare.unmade'),
      ]}
    />
  </p>
{:else if comparison.kind === 'broken' && comparison.fault.names}
  <FaultNote fault={comparison.fault} {online} />
{:else if comparison.kind === 'broken'}
  {const { part, given, fault } = $derived(comparison)}
  <p>
    <Sentences
      texts={[
        t.rich(`compare.${part}`),
        given !== undefined && t.rich('compare.given', { given: shorten(given, QUOTED.call) }),
      ]}
    />
  </p>
  <FaultNote {fault} {online} />
{:else}
  {const { function: name, given, isLiteral, theirs, right, leaks } = $derived(comparison)}
  <p>
    <Sentences
      texts={[
        t.rich(`compare.${endingOf(theirs)}`, {
          call: `${name}(${shorten(given, QUOTED.call)})`,
          theirs: shorten(theirs.value ?? '', QUOTED.value),
          right: shorten(right, QUOTED.value),
        }),
        theirs.fault?.cause !== 'time' && t.rich(leaks ? 'verdict.leaks' : 'compare.smallest'),
      ]}
    />
    {#if isLiteral && !leaks}
      <button class="small" onclick={() => oncall(`${name}(${given})`)}>{t('compare.run')}</button>
    {/if}
  </p>
  {#if theirs.fault}<FaultNote fault={theirs.fault} {online} />{/if}
{/if}
