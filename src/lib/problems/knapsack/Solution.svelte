<!-- A walk back, as the bag that it packs. -->
<script lang="ts" module>
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import { itemAt } from './items';
  import type { Packing } from './recurrence';

  export const narrate: Narrate<Packing, number> = ({ input, moves, played }, t) => {
    const { state, value, option } = moves[Math.max(0, played - 1)];
    const [i, c] = state;
    const item = itemAt(input, i);
    const facts = { ...item, c, value, above: i - 1, rest: c - item.w };
    if (played === 0) return [t.rich('walk.start', facts)];
    if (i === 0) return [t.rich('walk.done', { value: moves[0].value })];
    return [t.rich(`walk.${item.w > c ? 'heavy' : option.role}`, facts)];
  };
</script>

<script lang="ts">
  import Bag from './Bag.svelte';
  import { takenIn } from './bags';

  const { input, moves, played }: Walked<Packing, number> = $props();
</script>

<Bag items={takenIn(input, moves.slice(0, played))} capacity={moves[0].state[1]} />
