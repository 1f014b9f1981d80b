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

  /** In millimetres, on A4 and on Letter: the room for cells, and the width of a digit at 10 pt. */
  const UPRIGHT = { width: 150, height: 175 };
  const SIDEWAYS = { width: 218, height: 112 };
  const DIGIT = 2.12;

  const longest = $derived(
    Math.max(...table.rows.flatMap(({ cells }) => cells.map((cell) => exact(cell ?? '').length))),
  );
  const wanted = $derived(table.columns.length * (longest + 1) * DIGIT);
  const room = $derived(wanted > UPRIGHT.width * 1.3 ? SIDEWAYS : UPRIGHT);

  /** The page prints this alone, so it must stand outside everything else. */
  function atTopLevel(element: HTMLElement): () => void {
    document.body.append(element);
    return () => element.remove();
  }
</script>

<div
  class={['worksheet', { sideways: room === SIDEWAYS }]}
  style:--row="{Math.min(11, room.height / table.rows.length)}mm"
  style:--digits="{10 * Math.min(1, room.width / wanted)}pt"
  {@attach atTopLevel}
>
  {#each [false, true] as solved (solved)}
    <section>
      <h1>{t(solved ? 'worksheet.key' : 'worksheet.title', { title })}</h1>
      <p>
        {#each given as text (text)}<code>{text}</code>{/each}
      </p>
      {#if !solved}<p>{t('worksheet.task')}</p>{/if}
      <table>
        <thead>
          <tr>
            <th>{table.corner}</th>
            {#each table.columns as column, index (index)}<th>{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each table.rows as { label, cells, corners }, row (row)}
            <tr>
              <th>{label}</th>
              {#each cells as cell, column (column)}
                <td class={{ unused: cell === null }}>
                  {#if corners?.[column]}<small>{corners[column]}</small>{/if}
                  {cell === null ? '·' : solved ? exact(cell ?? '') : ''}
                </td>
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
  @page sideways {
    size: landscape;
  }
  .sideways {
    page: sideways;
  }
  h1 {
    margin: 0;
    font-size: 15pt;
  }
  p {
    margin: 0.4rem 0;
  }
  code {
    margin-right: 1rem;
  }
  table {
    width: 99%;
    margin-block: 0.5rem 1rem;
    line-height: 1.1;
    table-layout: fixed;
  }
  th {
    padding: 0.1rem 0;
    border: 0;
    font-size: 8.5pt;
    text-align: center;
    vertical-align: middle;
  }
  th:first-child {
    width: 26mm;
    white-space: nowrap;
    padding-right: 0.6rem;
    text-align: right;
  }
  td {
    position: relative;
    height: var(--row);
    padding: 0;
    border: 1px solid var(--ink);
    font: var(--digits) var(--mono);
    text-align: center;
    vertical-align: middle;
    white-space: nowrap;
  }
  small {
    position: absolute;
    top: 1px;
    left: 3px;
    font-size: 7pt;
  }
  .unused {
    border: 0;
    color: var(--muted);
  }
</style>
