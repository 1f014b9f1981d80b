<!-- The two choices of state, side by side on the cells that both work out. -->
<script lang="ts">
  import { cross, range, sum } from 'd3';
  import { MEMO_LIMIT } from '$lib/figure/recursion';
  import { getLanguage } from '$lib/i18n/context';
  import { exact, operand } from '$lib/i18n/numbers';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import ScrollBox from '$lib/ui/ScrollBox.svelte';
  import { leadIn } from '../game';
  import { numbersIn } from '../words';
  import type { Game } from '../input';
  import { ownTotal, table } from '../recurrence';

  const SHOWN = 8;

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Game>();

  const input = $derived({ nums: lesson.input.nums.slice(0, MEMO_LIMIT) });
  const totals = liveTrace(
    ownTotal.run,
    () => input,
    () => inSight,
  );
  const leads = liveTrace(
    table.run,
    () => input,
    () => inSight,
  );

  const rows = $derived.by(() => {
    const [own, lead] = [totals.trace, leads.trace];
    if (!own || !lead) return [];
    const indexes = range(input.nums.length);
    return cross(indexes, indexes)
      .filter((cell) => own.lastWrite(own.tables[0], cell, own.length) > 0)
      .sort(([a, b], [c, d]) => d - c - (b - a))
      .slice(0, SHOWN)
      .map((cell) => ({
        cell,
        total: Number(own.valueAt(own.tables[0], cell, own.length)),
        sum: sum(input.nums.slice(cell[0], cell[1] + 1)),
        lead: leadIn(lead, cell),
      }));
  });
</script>

<ScrollBox label={t('agree.title')}>
  <table>
    <thead>
      <tr>
        <th>{t('agree.range')}</th>
        <th>{t('agree.own')}</th>
        <th>{t('agree.formula')}</th>
        <th>{t('agree.lead')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.cell.join())}
        {const [i, j] = $derived(row.cell)}
        <tr>
          <td>{numbersIn(input.nums, row.cell)}</td>
          <td>f({i}, {j}) = {exact(row.total)}</td>
          <td>
            2 × {operand(row.total)} − {operand(row.sum)} = <b>{exact(2 * row.total - row.sum)}</b>
          </td>
          <td>dp[{i}][{j}] = <b>{exact(row.lead)}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
</ScrollBox>
{#if lesson.input.nums.length > MEMO_LIMIT}<p>{t('agree.first', { count: MEMO_LIMIT })}</p>{/if}

<style>
  td {
    font: 0.88rem var(--mono);
    white-space: nowrap;
  }
  @media (max-width: 700px) {
    tr {
      display: grid;
      grid-template-columns: 1.25fr 1fr;
      padding-block: 0.3rem;
      border-bottom: 1px solid var(--line);
    }
    th,
    td {
      padding: 0.1rem 0.2rem;
      border: 0;
      font-size: 0.78rem;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }
</style>
