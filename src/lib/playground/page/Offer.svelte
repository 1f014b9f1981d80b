<!-- Code that came in a link. It is only shown until the reader takes it. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Work } from '../draft.svelte';
  import { LIMITS, limitWords } from '../limits';

  const { offered, onanswer }: { offered: Partial<Work>; onanswer: (accepted: boolean) => void } =
    $props();
  const { t } = getLanguage();
  const text = $derived([offered.code, offered.call].filter(Boolean).join('\n\n'));
</script>

<div class="offer card" role="group" aria-label={t('offer.title')}>
  {#if text.length > LIMITS.code}
    <p role="alert">{t('stop.long', limitWords)}</p>
  {:else}
    <p><b>{t('offer.title')}</b> {t('offer.advice')}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <pre tabindex="0">{text}</pre>
    <button class="primary" onclick={() => onanswer(true)}>{t('offer.accept')}</button>
  {/if}
  <button onclick={() => onanswer(false)}>{t('offer.decline')}</button>
</div>

<style>
  .offer {
    padding: 0.25rem 1.25rem 1rem;
    border-color: var(--edge);
  }
  pre {
    max-height: 12rem;
    padding: 0.5rem 0.75rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.8rem/1.5 var(--mono);
  }
</style>
