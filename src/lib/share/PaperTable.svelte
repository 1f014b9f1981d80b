<!-- A table to write in, or one that has been. Its owner may set --row and --digits. -->
<script lang="ts">
  import { exact } from '../i18n/numbers';
  import type { Tabulated } from './tabulate';

  interface Props {
    table: Tabulated;
    /** A small number for a cell's lower corner, and whether the cell is ringed. */
    note?: (row: number, column: number) => number | undefined;
    ringed?: (row: number, column: number) => boolean;
  }
  const { table, note, ringed }: Props = $props();
</script>

<table>
  <thead>
    {#if table.above}
      <tr class="above">
        <th scope="row">{table.above.label}</th>
        {#each table.above.items as item, index (index)}<td class="unused">{exact(item)}</td>{/each}
      </tr>
    {/if}
    <tr>
      <th>{table.corner}</th>
      {#each table.columns as column, index (index)}<th>{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as { label, item, cells, corners }, row (row)}
      <tr>
        <th scope="row">
          {label}{#if item}<span>{item}</span>{/if}
        </th>
        {#each cells as cell, column (column)}
          <td class={{ unused: cell === null, ringed: ringed?.(row, column) }}>
            {#if corners?.[column]}<small>{corners[column]}</small>{/if}
            {cell === null ? '·' : exact(cell ?? '')}
            {#if note?.(row, column)}<small class="note">#{note(row, column)}</small>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: var(--table, 99%);
    max-width: 99%;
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
    padding-right: 0.6rem;
    text-align: right;
  }
  td {
    position: relative;
    height: var(--row, 11mm);
    padding: 0;
    border: 1px solid var(--ink);
    font: var(--digits, 10pt) var(--mono);
    text-align: center;
    vertical-align: middle;
    white-space: nowrap;
  }
  span {
    display: inline-block;
    min-width: 2em;
    color: var(--ink);
    font: var(--digits, 10pt) var(--mono);
  }
  small {
    position: absolute;
    top: 1px;
    left: 3px;
    font-size: 7pt;
  }
  .note {
    inset: auto 2px 0 auto;
    color: var(--muted);
    font-size: 6pt;
  }
  .unused {
    border: 0;
    color: var(--muted);
  }
  .above td {
    height: 5mm;
    color: var(--ink);
  }
  .ringed {
    font-weight: 700;
  }
  .ringed::after {
    position: absolute;
    inset: 1px 8%;
    border: 1.5px solid;
    border-radius: 1em;
    content: '';
  }
  .ringed:has(small)::after {
    inset-inline: 25% 3%;
  }
</style>
