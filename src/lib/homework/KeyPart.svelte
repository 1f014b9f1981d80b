<!-- One variant's part of the key: its input, its table, and then any notes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import PaperTable from '../share/PaperTable.svelte';
  import type { Tabulated } from '../share/tabulate';
  import type { Value } from '../values/value';

  interface Props {
    number: number;
    answer: Value;
    table: Tabulated;
    ringed(row: number, column: number): boolean;
    given: Snippet;
    children: Snippet;
  }
  const { number, answer, table, ringed, given, children }: Props = $props();
  const { t } = getLanguage();
</script>

<section data-variant={number} data-value={String(answer)}>
  <h3>{t('sheet.variant', { number })}</h3>
  {@render given()}
  <div class="table" style:--table="{28 + table.columns.length * 11}mm">
    <PaperTable {table} {ringed} />
  </div>
  {@render children()}
</section>

<style>
  section {
    --row: 6mm;
    --digits: 9pt;
    padding-block: 0.6em;
    border-top: 1px solid var(--ink);
    font-size: 9.5pt;
    line-height: 1.35;
    break-inside: avoid;
  }
  h3 {
    float: left;
    margin: 0.6em 1.5em 0 0;
    font-size: 1em;
  }
  .table {
    clear: both;
  }
  .table :global(table) {
    margin-block: 0 0.4em;
  }
</style>
