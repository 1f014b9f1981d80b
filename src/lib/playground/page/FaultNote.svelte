<!-- An error in the learner's code: its cause, Python's own words, and the way to its line. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { limitWords } from '../limits';
  import type { Fault } from '../protocol';

  const {
    fault,
    entry = '',
    online,
  }: { fault: Fault; entry?: string; online: (line: number) => void } = $props();
  const { t } = getLanguage();
  /** These have their detail in their own sentence. */
  const NAMED = ['language', 'unknownName', 'mainBlock'];
  const { cause, line, detail } = $derived(fault);
</script>

<p>
  {t(`fault.${cause}`, { ...limitWords, entry, detail })}
  {#if line}<button class="small" onclick={() => online(line)}>
      {t('fault.line', { line })}
    </button>{/if}
</p>
{#if detail && !NAMED.includes(cause)}<p><code lang="en">{detail}</code></p>{/if}

<style>
  p {
    margin: 0.3rem 0;
    overflow-wrap: anywhere;
  }
</style>
