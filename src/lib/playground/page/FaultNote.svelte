<!-- An error in the learner's code: its cause, the language's own words, and the way to its line. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { listed } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import { limitWords } from '../limits';
  import type { Fault } from '../protocol';

  const {
    fault,
    entry = '',
    online,
  }: { fault: Fault; entry?: string; online: (line: number) => void } = $props();
  const { t } = getLanguage();
  /** These have their detail in their own sentence. */
  const NAMED = ['unknownName', 'mainBlock'];
  const { cause, line, detail, names } = $derived(fault);
</script>

{#if names}
  {#each names.stale as { field, name }, index (index)}
    <p><Rich text={t.rich('fault.stale', { field: t(`other.${field}`), name })} /></p>
  {/each}
  {const functions = $derived(listed(names.functions, 12))}
  <p><Rich text={t.rich(functions ? 'fault.functions' : 'fault.noFunctions', { functions })} /></p>
{:else}
  <p>
    {t(`fault.${cause}`, { ...limitWords, entry, detail })}
    {#if line}<button class="small" onclick={() => online(line)}>
        {t('fault.line', { line })}
      </button>{/if}
  </p>
  {#if detail && !NAMED.includes(cause)}<p><code lang="en">{detail}</code></p>{/if}
{/if}

<style>
  p {
    margin: 0.3rem 0;
    overflow-wrap: anywhere;
  }
</style>
