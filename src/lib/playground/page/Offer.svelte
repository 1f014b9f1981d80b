<!-- Code that came in a link. It never runs by itself, and takes the draft's place only if asked. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Program } from '../stored-draft';
  import { LIMITS, limitWords } from '../limits';
  import Printed from './Printed.svelte';

  interface Props {
    offered: Program;
    /** The editor is showing it. */
    isVisiting: boolean;
    onanswer: (answer: 'run' | 'use' | 'decline') => void;
  }
  const { offered, isVisiting, onanswer }: Props = $props();
  const { t } = getLanguage();
  const text = $derived([offered.code, offered.call].filter(Boolean).join('\n\n'));
  const fits = $derived(isVisiting || text.length <= LIMITS.code);
</script>

<div class="offer" role="group" aria-label={t('offer.title')}>
  {#if isVisiting}
    <p>{t('offer.visiting')}</p>
  {:else if fits}
    <p><b>{t('offer.title')}</b> {t('offer.advice')}</p>
    <Printed label={t('code.label')} {text} />
  {:else}
    <p role="alert">{t('stop.long', limitWords)}</p>
  {/if}
  <div class="row">
    {#if fits && !isVisiting}
      <button class="primary small" data-action="run-link" onclick={() => onanswer('run')}>
        {t('offer.run')}
      </button>
    {/if}
    {#if fits}<button class="small" onclick={() => onanswer('use')}>
        {t('offer.accept')}
      </button>{/if}
    <button class="small" onclick={() => onanswer('decline')}>{t('offer.decline')}</button>
  </div>
</div>

<style>
  .offer {
    --printed-height: 9rem;
    padding: 0.6rem 1rem;
    border-bottom: 1px solid var(--edge);
    font-size: 0.88rem;
  }
  p {
    margin: 0 0 0.4rem;
  }
</style>
