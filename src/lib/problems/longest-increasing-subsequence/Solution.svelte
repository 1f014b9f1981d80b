<!-- A walk back, as a line that grows down and to the left from its last point. -->
<script lang="ts" module>
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import type { List } from '$lib/families/ending';

  export const narrate: Narrate<List, number> = ({ input: { nums }, moves, played }, t) => {
    const { state, value, option } = moves[Math.max(0, played - 1)];
    const facts = { i: state[0], x: nums[state[0]], value };
    if (played === 0) return [t.rich('walk.start', facts)];
    if (played === moves.length) return [t.rich('walk.done', { ...facts, length: moves.length })];

    const [j] = option.reads[0];
    return [t.rich('walk.take', { ...facts, j, before: nums[j], rest: value - 1 })];
  };
</script>

<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { chainOf, written } from './chains';
  import Points from './Points.svelte';

  const { input, moves, played }: Walked<List, number> = $props();
  const { t } = getLanguage();
  const chain = $derived(chainOf(moves.slice(0, played)));
</script>

<div class="stack">
  <Points nums={input.nums} {chain} height={110} />
  {#if played === 0}
    {t('solution.none')}
  {:else}
    {t('solution.chain', { numbers: written(input.nums, chain), length: chain.length })}
  {/if}
</div>
