<!-- Brackets drawn as boxes: each product is a box round its two parts, with its own cost. -->
<script lang="ts">
  import { range } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import type { State } from '$lib/recurrence/recurrence';
  import ScrollBox from '$lib/ui/ScrollBox.svelte';
  import { costOf, type Product } from './products';
  import { nameOf, shapeOf } from './words';

  interface Props {
    dims: number[];
    whole: State;
    products: Product[];
    /** The product to colour, with its two parts. */
    lit?: Product;
  }
  const { dims, whole, products, lit }: Props = $props();
  const { t } = getLanguage();

  const productOf = ([i, j]: State): Product | undefined =>
    products.find((product) => product.i === i && product.j === j);

  function bracketed([i, j]: State): string {
    const k = productOf([i, j])?.k;
    return k === undefined ? nameOf([i, j]) : `(${bracketed([i, k])} ${bracketed([k + 1, j])})`;
  }
</script>

{#snippet box(i: number, j: number, tone?: string)}
  {const product = $derived(productOf([i, j]))}
  {const isLit = $derived(product !== undefined && product === lit)}
  {#if i === j}
    <div class={['matrix', tone]}><b>{nameOf([i, i])}</b>{shapeOf(dims, [i, i])}</div>
  {:else}
    <div class={['product', isLit ? 'violet' : tone, { unsplit: !product }]}>
      <span>{product ? costOf(dims, product) : '?'}</span>
      <div class="parts">
        {#if product}
          {@render box(i, product.k, isLit ? 'blue' : undefined)}
          {@render box(product.k + 1, j, isLit ? 'orange' : undefined)}
        {:else}
          {#each range(i, j + 1) as index (index)}{@render box(index, index)}{/each}
        {/if}
      </div>
    </div>
  {/if}
{/snippet}

<ScrollBox label={t('solution.tab')} style="max-height: 17rem; font: 0.75rem/1.35 var(--mono)">
  <p>{bracketed(whole)}</p>
  <div class="whole" aria-hidden="true">{@render box(whole[0], whole[1])}</div>
</ScrollBox>

<style>
  .whole {
    width: max-content;
    margin-inline: auto;
  }
  .matrix,
  .product {
    padding: 0.15rem 0.2rem;
    border: 1.5px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--card);
  }
  .matrix {
    display: grid;
    min-width: 2.2rem;
    background: var(--cell);
    text-align: center;
  }
  .parts {
    display: flex;
    gap: 0.2rem;
    align-items: start;
  }
  .unsplit {
    border-style: dashed;
  }
  .blue,
  .orange,
  .violet {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  p {
    margin: 0 0 0.3rem;
    font-size: 0.85rem;
    text-align: center;
  }
</style>
