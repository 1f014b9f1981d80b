<!-- Mixed practice, what is due, and the list of all problems. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Due from './Due.svelte';
  import ProblemList from './list/ProblemList.svelte';
  import Mixed from './Mixed.svelte';
  import type { Workbook } from './workbook.svelte';

  const { workbook }: { workbook: Workbook } = $props();
  const { t } = getLanguage();

  // Back from a round returns to the place from which it was opened.
  onMount(() => {
    if (workbook.listScroll > 0) scrollTo(0, workbook.listScroll);
  });
</script>

<div class={['overview', { waiting: !workbook.isLive }]}>
  <h1>{t('site.practice')}</h1>
  <p class="lead">{t('practice.lead', { count: workbook.items.length })}</p>
  {#if workbook.isLost}<p role="alert">{t('practice.lost')}</p>{/if}
  <noscript><p>{t('practice.needsScript')}</p></noscript>
  <div class="ways">
    <section class="card" aria-labelledby="mixed">
      <h2 id="mixed">{t('mixed.title')}</h2>
      <Mixed {workbook} />
    </section>
    <section class="card" id="due" aria-labelledby="due-title">
      <h2 id="due-title">{t('due.title')}</h2>
      <Due {workbook} />
    </section>
  </div>
  <h2 id="problems">{t('list.title')}</h2>
  <ProblemList {workbook} />
</div>

<style>
  .overview {
    max-width: 62rem;
    margin-inline: auto;
    padding: clamp(1rem, 4vw, 2rem) clamp(0.75rem, 3vw, 1.25rem) 4rem;
  }
  /* The link asks for a round or for filters, which only the script can show. */
  :global(.linked) .waiting {
    visibility: hidden;
  }
  h1 {
    margin: 0;
    font-size: clamp(1.9rem, 5vw, 2.4rem);
    line-height: 1.15;
    letter-spacing: -0.02em;
  }
  .lead {
    margin: 0.4rem 0 1.1rem;
    color: var(--muted);
    font-size: 1.08rem;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
    margin-bottom: 1.75rem;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.85rem 1.1rem 1rem;
    font-size: 0.94rem;
  }
  section :global(p) {
    margin: 0;
  }
  h2 {
    margin: 0;
    font-size: 1.15rem;
    line-height: 1.3;
  }
  @media print {
    .ways {
      display: none;
    }
  }
</style>
