<!-- The learner's table beside that of the meaning that they chose, with each difference marked. -->
<script lang="ts">
  import { cellName } from '../../figure/sheet/plane';
  import { getLanguage } from '../../i18n/context';
  import { exact, grouped, shorten } from '../../i18n/numbers';
  import { inSlices } from '../../trace/slices';
  import type { Value } from '../../values/value';
  import { indexesOf, type Meaning, wordsOf } from '../meaning/meaning';
  import { isCompared, MOST_CELLS, sidesOf } from '../meaning/sides';
  import { CallTrace } from '../replay/call-trace';
  import type { OwnTrace } from '../replay/own-trace';
  import Sentences from './Sentences.svelte';

  const { trace, meaning }: { trace: OwnTrace; meaning: Meaning } = $props();
  const { t } = getLanguage();

  let wantsSwap = $state(false);
  const indexes = $derived(indexesOf(meaning));
  const isSwapped = $derived(wantsSwap && indexes === 'ij');
  /** Our own run may be long, so it goes a slice at a time. */
  let workedOut: Meaning | undefined = $state.raw();
  $effect.pre(() => meaning.workOut && inSlices(meaning.workOut(), () => (workedOut = meaning)));
  const isReady = $derived(!meaning.workOut || workedOut === meaning);
  const sides = $derived(isReady ? sidesOf(trace, meaning, isSwapped) : undefined);
  const count = $derived(sides?.cells.flat().filter(({ differs }) => differs).length ?? 0);
  const compared = $derived(sides?.cells.flat().filter(isCompared).length ?? 0);
  const names = $derived(isSwapped ? ['j', 'i'] : indexes === 'jr' ? ['r', 'j'] : [...indexes]);
  const cell = $derived.by(() => {
    const [[table], key] = [trace.tables, names.filter((name) => name !== 'r')];
    return trace instanceof CallTrace ? `${table.name}(${key.join(', ')})` : cellName(table, key);
  });

  function textOf(value: Value | undefined): string {
    if (typeof value === 'boolean') return value ? 'True' : 'False';
    return value === undefined ? '' : shorten(value, 16);
  }

  /** Both tables open on the first difference, and then scroll together. */
  function follow(box: HTMLElement): void {
    const first = sides && box.querySelector<HTMLElement>('.differs');
    box.scrollTo(
      (first?.offsetLeft ?? 0) - box.clientWidth / 2,
      (first?.offsetTop ?? 0) - box.clientHeight / 2,
    );
  }
  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    for (const other of box.closest('.tables')?.querySelectorAll('.box') ?? [])
      if (other !== box) other.scrollTo(box.scrollLeft, box.scrollTop);
  }
</script>

<div class="sides" data-testid="comparison" data-value={sides && count}>
  <p aria-live="polite">
    {#if sides}
      <Sentences
        texts={[
          t.rich(
            `sides.${indexes === 'jr' ? 'rounds' : 'whole'}.${count > 0 ? 'differ' : 'agree'}`,
            {
              cell,
              meaning: wordsOf(meaning, t),
              count: grouped(count),
            },
          ),
          meaning.isStandIn && t.rich('sides.standIn'),
          meaning.workOut && t.rich('sides.compared', { count: grouped(compared) }),
        ]}
      />
    {:else}
      {t(isReady ? 'sides.tooLarge' : 'run.running', { limit: grouped(MOST_CELLS) })}
    {/if}
  </p>
  {#if indexes === 'ij'}
    <label class="hint"><input type="checkbox" bind:checked={wantsSwap} /> {t('sides.swap')}</label>
  {/if}
  {#if sides}
    <div class="tables">
      {#each ['yours', 'meant'] as const as side (side)}
        <section>
          <h3>{t(`sides.${side}`)}</h3>
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
          <div
            class="box"
            role="group"
            aria-label={t(`sides.${side}`)}
            tabindex="0"
            data-own-keys
            onscroll={scrolled}
            {@attach follow}
          >
            <table>
              <thead>
                <tr>
                  <th scope="col">{names.at(-1)} =</th>
                  {#each sides.columns as column, at (at)}<th scope="col">
                      {exact(column)}
                    </th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each sides.cells as row, at (at)}
                  {const label = $derived(sides.rows[at])}
                  <tr>
                    <th scope="row">
                      {label === undefined ? cell : `${names[0]} = ${exact(label)}`}
                    </th>
                    {#each row as pair, column (column)}
                      <td
                        class={{
                          differs: pair.differs,
                          unwritten: side === 'yours' && pair.isUnwritten,
                          padding: pair.meant === undefined,
                        }}
                      >
                        {#if pair.differs}<span role="img" aria-label={t('sides.differs')}>
                            ≠
                          </span>{/if}{textOf(pair[side])}
                      </td>
                    {/each}
                  </tr>
                {/each}
              </tbody>
            </table>
          </div>
        </section>
      {/each}
    </div>
    <p class="hint">{t(meaning.workOut ? 'sides.key.run' : 'sides.key')}</p>
  {/if}
</div>

<style>
  .sides {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.3rem;
    min-height: 0;
    padding: 0.5rem 1rem;
    font-size: 0.88rem;
  }
  /* Steps belong to the picture, which this stands in for. */
  :global(.figure:has([data-testid='comparison']) .controls) {
    display: none;
  }
  p,
  h3 {
    margin: 0;
  }
  h3 {
    font-size: inherit;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.4rem 1rem;
  }
  .box {
    position: relative;
    max-height: min(24rem, 42svh);
    overflow: auto;
  }
  table {
    width: auto;
    border-collapse: separate;
    border-spacing: 2px;
    font: 0.8rem/1.2 var(--mono);
  }
  th,
  td {
    position: relative;
    min-width: 2.3rem;
    padding: 0.35rem 0.45rem;
    border: 1px solid transparent;
    text-align: center;
    white-space: nowrap;
  }
  th {
    position: sticky;
    z-index: 1;
    inset: 0 auto auto 0;
    background: var(--card);
    color: var(--muted);
    font-weight: 400;
  }
  thead th:first-child {
    z-index: 2;
  }
  td {
    border-color: var(--edge);
    border-radius: 0.3rem;
  }
  .unwritten {
    border-style: dashed;
  }
  .padding {
    border-color: transparent;
    background: var(--inset);
    color: var(--muted);
  }
  .differs {
    border-color: var(--bad);
    background: var(--bad-soft);
    font-weight: 700;
  }
  span {
    position: absolute;
    inset: 0 auto auto 0.1rem;
    color: var(--bad);
    font-size: 0.7rem;
    line-height: 1;
  }
</style>
