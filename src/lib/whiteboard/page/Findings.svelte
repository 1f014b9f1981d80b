<!-- Which loop orders work, how little memory is enough, and how much work it is. -->
<script lang="ts">
  import { sort } from 'd3';
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import type { Board } from '../board.svelte';
  import { memoryInWords, orderInWords, outcomeOf, verdictInWords, workInWords } from '../report';
  import { type Method, ONE_ROW_SLIP } from '../views/figure';

  const { board, report }: { board: Board; report: NonNullable<Board['report']> } = $props();
  const { t } = getLanguage();
  const { run, findings } = $derived(report);
  const { orders, folding } = $derived(findings);

  const outcome = $derived(folding?.wrong && outcomeOf(run, folding.wrong));

  /** On a phone the figure is further up the page. */
  function watch({ target }: Event, method: Method, slip?: string): void {
    board.show(method, slip);
    const figure = (target as Element).closest('[data-board]')?.querySelector('[data-method]');
    figure?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section data-testid="order">
  <h2>{t('order.title')}</h2>
  {#each orders as group (group)}
    <p>
      {#if run.formula.tables.length > 1}
        <Rich
          text={t.rich('order.of', { names: group.tables.map(({ name }) => name).join(', ') })}
        />
      {/if}
      <Rich text={orderInWords(group, t)} />
    </p>
    {#if group.verdicts.length > 2}
      <details>
        <summary>{t('order.all')}</summary>
        <table>
          <tbody>
            {#each sort(group.verdicts, ({ broken }) => Boolean(broken)) as verdict (verdict)}
              {const { loops, said } = $derived(verdictInWords(run, group, verdict, t))}
              <tr class={{ broken: verdict.broken }}>
                <th scope="row">{loops}</th>
                <td>
                  <span aria-hidden="true">{verdict.broken ? '✗' : '✓'}</span>
                  <Rich text={said} />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </details>
    {/if}
  {:else}
    <p>{t('order.free')}</p>
  {/each}
</section>
{#if orders.length > 0}
  <section data-testid="memory">
    <h2>{t('memory.title')}</h2>
    <p><Rich text={memoryInWords(run, folding, t)} /></p>
    {#if folding}
      <div class="row">
        <button class="small" onclick={(event) => watch(event, 'rolling')}>
          {t('memory.watch')}
        </button>
        {#if outcome && outcome !== 'stops'}
          <button class="small" onclick={(event) => watch(event, 'rolling', ONE_ROW_SLIP)}>
            {t(`memory.watch.${outcome}`)}
          </button>
        {/if}
      </div>
    {/if}
  </section>
{/if}
<section data-testid="work">
  <h2>{t('work.title')}</h2>
  <p><Rich text={workInWords(run, t)} /></p>
</section>

<style>
  section {
    padding: 0.45rem 1rem 0.55rem;
    border-top: 1px solid var(--line);
    font-size: 0.85rem;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  h2 {
    margin: 0;
    color: var(--muted);
    font-size: 0.78rem;
  }
  p {
    margin: 0.1rem 0 0;
  }
  .row {
    margin-top: 0.3rem;
  }
  summary {
    padding-block: 0.2rem;
    color: var(--link);
    cursor: pointer;
  }
  th,
  td {
    padding: 0.2rem 0.6rem 0.2rem 0;
  }
  th {
    width: 38%;
    color: var(--ink);
    font-size: 1em;
    font-weight: 500;
  }
  td > span:first-child {
    color: var(--good);
  }
  .broken td > span:first-child {
    color: var(--bad);
  }
</style>
