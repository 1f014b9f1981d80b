<!-- The editor, Check and the hints, with a way to give up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage, setLanguage } from '../../i18n/context';
  import type { Attempt } from '../../write/attempt.svelte';
  import Write from '../../write/Write.svelte';
  import type { Round } from './round.svelte';

  const { round, attempt }: { round: Round; attempt: Attempt } = $props();
  const { locale, t } = getLanguage();
  setLanguage({ locale, t: untrack(() => attempt.task.t) });

  // Once the problem is known, the whiteboard can open the draft with the problem's inputs.
  $effect(() => {
    const draft = attempt.drafts.current?.draft;
    if (draft && !draft.work.problem && !round.isSecret) draft.change({ problem: round.item.id });
  });
</script>

<Write {attempt}>
  {#snippet actions()}
    {#if !round.isOver}
      <button data-action="give-up" onclick={() => round.end('given-up')}>
        {t('round.giveUp')}
      </button>
    {/if}
  {/snippet}
</Write>
