<!-- The two choices of state, side by side on the cells that both work out. -->
<script lang="ts">
  import { range, sum } from 'd3';
  import { MEMO_LIMIT } from '$lib/families/number-limits';
  import { getLanguage } from '$lib/i18n/context';
  import { exact, operand } from '$lib/i18n/numbers';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { valuesOf } from '$lib/recurrence/evaluate';
  import ScrollBox from '$lib/ui/ScrollBox.svelte';
  import { numbersIn } from '../words';
  import type { Game } from '../input';
  import { collected, lead } from '../recurrence';

  const SHOWN = 8;

  const { t } = getLanguage();
  const lesson = getLesson<Game>();

  const input = $derived({ nums: lesson.input.nums.slice(0, MEMO_LIMIT) });
  const [own, ahead] = $derived([valuesOf(collected(input)), valuesOf(lead(input))]);

  // Each turn of both players takes two numbers, so f meets only every other length.
  const rows = $derived(
    range(input.nums.length, 0, -2)
      .flatMap((length) => range(input.nums.length - length + 1).map((i) => [i, i + length - 1]))
      .slice(0, SHOWN)
      .map((cell) => ({
        cell,
        total: own(cell),
        sum: sum(input.nums.slice(cell[0], cell[1] + 1)),
        lead: ahead(cell),
      })),
  );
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
