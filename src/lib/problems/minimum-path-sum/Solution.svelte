<!-- A walk back, as the path on the grid. It grows from its far end. -->
<script lang="ts" module>
  import { listed } from '$lib/i18n/numbers';
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import type { Costs } from './recurrence';

  export const narrate: Narrate<Costs, number> = ({ input, moves, played }, t) => {
    const { state, value, option } = moves[Math.max(0, played - 1)];
    const cell = `dp[${state.join('][')}]`;
    if (played === 0) return [t.rich('walk.start', { cell, value })];
    if (option.role !== 'base') {
      const [before] = option.read;
      return [t.rich(`walk.${option.role}`, { cell, value, before, cost: value - before })];
    }
    const costs = moves.map(({ state: [i, j] }) => input.grid[i][j]).reverse();
    return [t.rich('walk.done', { costs: listed(costs, 12), value: moves[0].value })];
  };
</script>

<script lang="ts">
  import Board from './Board.svelte';

  const { input, moves, played }: Walked<Costs, number> = $props();
  const path = $derived(
    moves
      .slice(0, played + 1)
      .map(({ state }) => state)
      .reverse(),
  );
</script>

<Board grid={input.grid} {path} here={path[0]} />
