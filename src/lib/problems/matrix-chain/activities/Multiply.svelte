<!-- The chain, multiplied in an order of the reader's choosing. -->
<script lang="ts">
  import { sum } from 'd3';
  import { Play } from '$lib/families/puzzle/play';
  import StepPuzzle from '$lib/families/puzzle/StepPuzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { solved } from '$lib/lesson/solved.svelte';
  import Boxes from '../Boxes.svelte';
  import { cheapestFirst, costOf, onOffer, type Product, sizesOf } from '../products';
  import { type Chain, table } from '../recurrence';
  import { nameOf, shapeOf } from '../words';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const play = new Play<Chain>('multiply');
  const { dims } = $derived(play.input);
  const whole = $derived([0, dims.length - 2]);
  const run = solved(table, () => inSight);

  /** The note lists each product's k. One that is not on offer is passed over. */
  const made = $derived.by(() => {
    const products: Product[] = [];
    for (const noted of play.listed('order')) {
      products.push(...onOffer(whole, products).filter(({ k }) => String(k) === noted));
    }
    return products;
  });
  const offers = $derived(onOffer(whole, made));
  const over = $derived(offers.length === 0);
  const total = $derived(sum(made, (product) => costOf(dims, product)));
  let said: HTMLElement;

  const partsOf = ({ i, k, j }: Product): number[][] => [
    [i, k],
    [k + 1, j],
  ];

  function describe(key: string, product: Product): string {
    const [left, right] = partsOf(product).map(nameOf);
    const price = `${sizesOf(dims, product).join('×')} = ${costOf(dims, product)}`;
    return t(key, { left, right, price, shape: shapeOf(dims, [product.i, product.j]) });
  }

  function keep(products: Product[]): void {
    play.note({ order: products.map(({ k }) => k) });
    if (over && products.length > 0) play.finish();
  }

  function pick(product: Product, button: HTMLElement): void {
    // The last button is about to go, so the focus must move first.
    if (product === offers.at(-1)) {
      const before = button.previousElementSibling;
      (before instanceof HTMLButtonElement ? before : said).focus();
    }
    keep([...made, product]);
  }
</script>

<StepPuzzle {play} note="order" moves={made.map(({ k }) => k)} --puzzle-width="none">
  {#if over}
    <Boxes {dims} {whole} products={made} />
  {:else}
    <div class="chain">
      {#each [partsOf(offers[0])[0], ...offers.map((each) => partsOf(each)[1])] as part, at (at)}
        <div class="tile" style:grid-column="{2 * at + 1} / span 2">
          <b>{nameOf(part)}</b>{shapeOf(dims, part)}
        </div>
      {/each}
      {#each offers as product, at (at)}
        <button
          class="violet toned on-paper"
          style:grid-column="{2 * at + 2} / span 2"
          aria-label={describe('multiply.offer', product)}
          onclick={({ currentTarget }) => pick(product, currentTarget)}
        >
          {costOf(dims, product)}
        </button>
      {/each}
    </div>
  {/if}

  <div class="said" aria-live="polite" tabindex="-1" bind:this={said}>
    {#if made.length > 0}
      <p>{describe('multiply.made', made[made.length - 1])}</p>
    {:else}
      <p>{t(over ? 'multiply.single' : 'multiply.start')}</p>
    {/if}
    {#if !over}
      <p><Rich text={t.rich('multiply.running', { total })} /></p>
    {:else if run.trace && made.length > 0}
      {const best = $derived(Number(run.trace.answer))}
      <p>
        <Rich text={t.rich(total > best ? 'multiply.worse' : 'multiply.best', { total, best })} />
      </p>
    {/if}
  </div>

  {#snippet more()}
    <button
      class="small"
      aria-disabled={over}
      onclick={() => keep(cheapestFirst(dims, whole, made))}
    >
      {t('multiply.greedy')}
    </button>
  {/snippet}
</StepPuzzle>

<style>
  .chain {
    display: grid;
    grid-auto-columns: minmax(max-content, 2.6rem);
    gap: 0.4rem 0.2rem;
    justify-content: safe center;
    padding: 0.25rem;
    overflow-x: auto;
    font: 0.9rem/1.4 var(--mono);
  }
  .chain div {
    display: grid;
    grid-row: 1;
    padding: 0.5rem 0.2rem;
    background: var(--cell);
  }
  .chain button {
    grid-row: 2;
    margin-inline: 0.1rem;
    padding-inline: 0.2rem;
  }
  .said {
    min-height: 4.5em;
    outline: none;
  }
</style>
