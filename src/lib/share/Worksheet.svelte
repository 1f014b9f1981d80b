<!-- For print only: a blank table, then its answer key on a page of its own. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { exact } from '../i18n/numbers';
  import type { Tabulated } from './tabulate';

  interface Props {
    title: string;
    given: string[];
    table: Tabulated;
    answer: string;
  }
  const { title, given, table, answer }: Props = $props();
  const { t } = getLanguage();

  /** The page prints this alone, so it must stand outside everything else. */
  function atTopLevel(element: HTMLElement): () => void {
    document.body.append(element);
    return () => element.remove();
  }
</script>

<div class="worksheet" {@attach atTopLevel}>
  {#each [false, true] as solved (solved)}
    <section>
      <h1>{t(solved ? 'worksheet.key' : 'worksheet.title', { title })}</h1>
      {#each given as text (text)}<p><code>{text}</code></p>{/each}
      {#if !solved}<p>{t('worksheet.task')}</p>{/if}
      <table>
        <tbody>
          <tr>
            <th>{table.corner}</th>
            {#each table.columns as column, index (index)}<th>{column}</th>{/each}
          </tr>
          {#each table.rows as { label, cells }, row (row)}
            <tr>
              <th>{label}</th>
              {#each cells as cell, column (column)}
                <td class={{ unused: cell === null }}>{solved ? exact(cell ?? '') : ''}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
      <p>{solved ? answer : t('worksheet.answer')}</p>
    </section>
  {/each}
</div>

<style>
  .worksheet {
    display: none;
  }
  @media print {
    :global(body:has(> .worksheet) > *) {
      display: none;
    }
    .worksheet {
      display: block !important;
    }
  }
  section + section {
    break-before: page;
  }
  h1 {
    font-size: 15pt;
  }
  table {
    width: 99%;
    margin-block: 1.5rem;
    table-layout: fixed;
  }
  th {
    padding: 0.2rem;
    border: 0;
    text-align: center;
    vertical-align: middle;
  }
  th:first-child {
    width: 5.5rem;
    padding-right: 0.6rem;
    text-align: right;
  }
  td {
    height: 2.3rem;
    padding: 0.1rem;
    border: 1px solid var(--ink);
    font: 10pt var(--mono);
    text-align: center;
    vertical-align: middle;
    overflow-wrap: anywhere;
  }
  .unused {
    border: 0;
  }
</style>
