<!-- Code that came in a link, or from another problem. It runs, or becomes the draft, only if asked. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { type Program, textOf } from '../stored-draft';
  import { LIMITS, limitWords } from '../limits';
  import Printed from './Printed.svelte';

  interface Props {
    offered: Program;
    /** The editor is showing it. */
    isVisiting: boolean;
    /** The reader brought it from another problem. */
    isMoved: boolean;
    onanswer: (answer: 'run' | 'use' | 'decline') => void;
  }
  const { offered, isVisiting, isMoved, onanswer }: Props = $props();
  const { t } = getLanguage();
  const title = $derived(t(isMoved ? 'offer.moved' : 'offer.title'));
  const text = $derived(textOf(offered));
  const fits = $derived(isVisiting || text.length <= LIMITS.code);
</script>

<div class="offer" role="group" aria-label={title}>
  {#if isVisiting}
    <p>{t('offer.visiting')}</p>
  {:else if fits}
    <p><b>{title}</b>{t('sentence.gap')}{t('offer.advice')}</p>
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
