<!-- A walk back, as the brackets that it stands for. -->
<script lang="ts" module>
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import type { Move } from '$lib/recurrence/walk';
  import { costOf, type Product, sizesOf } from './products';
  import type { Chain } from './recurrence';
  import { nameOf } from './words';

  function productsOf(moves: Move<number>[]): Product[] {
    return moves.flatMap(({ state: [i, j], option: { item: k } }) =>
      k === undefined ? [] : { i, k, j },
    );
  }

  export const narrate: Narrate<Chain, number> = ({ input: { dims }, moves, played }, t) => {
    const move = moves[Math.max(0, played - 1)];
    const [i, j] = move.state;
    const facts = { i, j, value: move.value, range: nameOf(move.state) };
    if (played === 0) return [t.rich('walk.start', facts)];

    const [product] = productsOf([move]);
    if (product) {
      const [left, right] = move.option.reads.map(nameOf);
      const price = `${sizesOf(dims, product).join('×')} = ${costOf(dims, product)}`;
      return [t.rich('walk.split', { ...facts, k: product.k, left, right, price })];
    }
    const single = t.rich('walk.single', facts);
    const isOver = played === moves.length && moves.length > 1;
    return isOver ? [single, t.rich('walk.end', { value: moves[0].value })] : [single];
  };
</script>

<script lang="ts">
  import Boxes from './Boxes.svelte';

  const { input, moves, played }: Walked<Chain, number> = $props();
  const products = $derived(productsOf(moves.slice(0, played)));
  const isSplitting = $derived(moves[played - 1]?.option.role === 'split');
</script>

<Boxes
  dims={input.dims}
  whole={moves[0].state}
  {products}
  lit={isSplitting ? products.at(-1) : undefined}
/>
