<!-- A class set: its sheets and its key, which never print together. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import type { SolutionModule } from '../lesson/solution';
  import type { Slips } from '../practice/slips';
  import { downloadText } from '../share/download';
  import { answersCsv } from './csv';
  import KeyEntry from './KeyEntry.svelte';
  import Sheet from './Sheet.svelte';
  import type { Variant } from './variant';
  import type { Wanted } from './wanted';

  interface Props {
    id: string;
    title: string;
    slips: Slips;
    solution: SolutionModule | undefined;
    wanted: Wanted;
    variants: Variant[];
  }
  const { id, title, slips, solution, wanted, variants }: Props = $props();
  const { t } = getLanguage();
  const { problem } = $derived(slips);
  const { kind, seed } = $derived(wanted);

  let printsKey = $state(false);

  function print(key: boolean): void {
    flushSync(() => (printsKey = key));
    window.print();
  }

  function saveCsv(): void {
    downloadText(answersCsv(slips, variants, t), `${id}-${kind}-${seed}.csv`);
  }
</script>

<svelte:window onafterprint={() => (printsKey = false)} />

<div class="row">
  <button class="primary" onclick={() => print(false)}>
    {t('set.print', { count: variants.length })}
  </button>
  <button onclick={() => print(true)}>{t('set.printKey')}</button>
  <button onclick={saveCsv}>{t('set.csv')}</button>
</div>

<div class={['papers', { 'prints-key': printsKey }]}>
  <div class="sheets">
    {#each variants as variant (variant)}
      <div class="page"><Sheet {title} {problem} {variant} {kind} /></div>
    {/each}
  </div>
  <div class="key" data-testid="key">
    <h2>{t('key.title', { title, seed, kind: t(`kind.${kind}`) })}</h2>
    {#each variants as variant (variant)}<KeyEntry {problem} {variant} {solution} />{/each}
  </div>
</div>

<style>
  h2 {
    margin: 0 0 0.4em;
    font-size: 13pt;
  }
  @media screen {
    .papers {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 36rem), 1fr));
      gap: 1rem;
      align-items: start;
    }
    .page,
    .key {
      margin-bottom: 1rem;
      padding: clamp(0.75rem, 3vw, 1.75rem);
      overflow-x: auto;
      border: 1px solid var(--line);
      border-radius: 0.3rem;
      background: var(--card);
    }
  }
  /* With no margin, a browser prints no footer, whose address would lead to the key. */
  @page sheet {
    margin: 0;
  }
  @media print {
    .row,
    .prints-key .sheets,
    .papers:not(.prints-key) .key {
      display: none;
    }
    .page {
      padding: 16mm 16mm 0;
      page: sheet;
      break-inside: avoid;
    }
    .page + .page {
      break-before: page;
    }
  }
</style>
