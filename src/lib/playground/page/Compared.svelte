<!-- What came of comparing a solution with the learner's own brute force. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import type { Comparison } from '../protocol';
  import FaultNote from './FaultNote.svelte';
  import Sentences from './Sentences.svelte';
  import { QUOTED } from './verdict';

  interface Props {
    comparison: Comparison;
    online: (line: number) => void;
    oncall: (call: string) => void;
  }
  const { comparison, online, oncall }: Props = $props();
  const { t } = getLanguage();
</script>

{#if comparison.kind === 'agree'}
  <p><Sentences texts={[t.rich('compare.agree', { count: grouped(comparison.passed) })]} /></p>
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
        t.rich(theirs.fault ? 'compare.raised' : 'compare.differ', {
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
