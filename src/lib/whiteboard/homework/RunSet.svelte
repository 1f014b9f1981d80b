<!-- A class set whose sheets are runs of one recurrence. -->
<script lang="ts">
  import { max } from 'd3';
  import type { ComponentProps } from 'svelte';
  import ClassSet from '../../homework/ClassSet.svelte';
  import { csvOf } from '../../homework/csv';
  import KeyPart from '../../homework/KeyPart.svelte';
  import Sheet from '../../homework/Sheet.svelte';
  import { getLanguage } from '../../i18n/context';
  import { exact } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import { nameOf } from '../../notation/formula';
  import { spelledInput } from '../../notation/print/numbers';
  import { inFull } from '../../notation/run/datum';
  import { asValue } from '../../notation/run/recurrence';
  import { inputsOf, valueIn } from '../../notation/run/solve';
  import { givenIn, linesOf } from '../question';
  import type { Variant } from './variants';

  /** In millimetres: the height of a page that is left for the text and the table, and the width for cells. */
  const ROOM = { height: 150, line: 5, width: 145, digit: 2.35 };

  interface Props extends Omit<
    ComponentProps<typeof ClassSet<Variant>>,
    'csvOf' | 'sheet' | 'key'
  > {
    /** Each sheet begins with the message `problem.statement`. */
    hasStatement: boolean;
  }
  const { hasStatement, ...set }: Props = $props();
  const { t } = getLanguage();

  let page: ReturnType<typeof ClassSet<Variant>> | undefined = $state();

  /** Writes the address again. */
  export function change(): void {
    page?.change();
  }

  function answers(variants: Variant[]): string {
    const more = variants[0]?.planted ? ['cell', 'shown', 'right'] : [];
    const head = [
      t('csv.variant'),
      ...Object.keys(variants[0] ? inputsOf(variants[0].run) : {}),
      t('csv.answer'),
      ...more.map((key) => t(`csv.${key}`)),
    ];
    const rows = variants.map((variant) => {
      const facts = plantedIn(variant);
      return [
        variant.number,
        ...Object.entries(inputsOf(variant.run)).map(([name, datum]) =>
          spelledInput(variant.run.formula, name, datum),
        ),
        asValue(variant.run.answer),
        ...(facts ? [facts.cell, facts.value, facts.right] : []),
      ];
    });
    return csvOf([head, ...rows]);
  }

  const cellName = ({ run: { formula, store } }: Variant, cell: number): string =>
    nameOf(formula, store.stateOf(cell));

  function plantedIn(
    variant: Variant,
  ): Record<string, string | number | bigint | boolean> | undefined {
    if (!variant.planted) return undefined;
    const { step, cell, value, option } = variant.planted;
    return {
      step,
      value,
      cell: cellName(variant, cell),
      right: valueIn(variant.run, cell),
      slip: t('key.leftOut', { option }),
    };
  }

  /** A long text or a large table makes the cells smaller, so that a sheet stays on one page. */
  function sizesOf({ run: own, solved: { rows, columns } }: Variant): string {
    const longest = max(rows, ({ cells }) => max(cells, (cell) => exact(cell ?? '').length)) ?? 1;
    const height = (ROOM.height - linesOf(own).length * ROOM.line) / rows.length;
    const share = ROOM.width / (columns.length * (longest + 1) * ROOM.digit);
    return `--sheet-row: ${Math.max(5, Math.min(14, height))}mm; --sheet-digits: ${11 * Math.min(1, share)}pt`;
  }
</script>

{#snippet inputs(variant: Variant)}
  <p class="given">
    {#each givenIn(variant.run) as text (text)}<span>{text}</span>{/each}
  </p>
{/snippet}

<ClassSet {...set} csvOf={answers} bind:this={page}>
  {#snippet sheet(variant: Variant, kind)}
    <div style={sizesOf(variant)}>
      <Sheet
        title={set.title}
        number={variant.number}
        {kind}
        task={t(`task.board.${kind}`)}
        table={variant.shown}
        stepOf={variant.stepAt}
      >
        {#if hasStatement}<p><Rich text={t.rich('problem.statement')} /></p>{/if}
        {@render inputs(variant)}
        <p class="text">
          {#each linesOf(variant.run) as text, at (at)}<span><Rich {text} /></span>{/each}
        </p>
      </Sheet>
    </div>
  {/snippet}
  {#snippet key(variant: Variant)}
    {const { number, solved, walk, planted, cellAt } = $derived(variant)}
    {const ringed = $derived(planted ? [planted.cell] : (walk ?? []))}
    <KeyPart
      {number}
      answer={asValue(variant.run.answer)}
      table={solved}
      ringed={(row, column) => ringed.includes(cellAt(row, column) ?? -1)}
    >
      {#snippet given()}{@render inputs(variant)}{/snippet}
      <p class="note">
        <Rich text={t.rich('key.answer', { answer: inFull(variant.run.answer) })} />
      </p>
      {#if planted}
        <p class="note"><Rich text={t.rich('key.planted', plantedIn(variant))} /></p>
      {:else if walk}
        <p class="note">
          <Rich
            text={t.rich('key.walk', {
              cells: walk.map((cell) => cellName(variant, cell)).join(', '),
            })}
          />
        </p>
      {/if}
    </KeyPart>
  {/snippet}
</ClassSet>

<style>
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .given {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2em;
    margin: 0.6em 0;
    font-family: var(--mono);
    font-weight: 700;
  }
  .text {
    display: grid;
    font-size: 10pt;
    line-height: 1.4;
  }
  .text :global(span.code) {
    font-weight: 400;
  }
  .note {
    margin: 0.2em 0;
  }
</style>
