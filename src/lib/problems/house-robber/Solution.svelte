<!-- A walk back, as a street whose houses are settled from the far end. -->
<script lang="ts" module>
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import type { Houses } from './recurrence';

  export const narrate: Narrate<Houses, number> = ({ moves, played }, t) => {
    const total = { i: moves[0].state[0], value: moves[0].value };
    if (played === 0) return [t.rich('walk.start', total)];

    const { state, value, option } = moves[played - 1];
    const [i] = state;
    const kind = i === 1 ? 'first' : option.role;
    const said = t.rich(`walk.${kind}`, { i, value, neighbour: i - 1, rest: i - 2 });
    return played < moves.length ? [said] : [said, t.rich('walk.done', total)];
  };
</script>

<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import House from './House.svelte';
  import { planOf, sumOf } from './plans';
  import Street from './Street.svelte';

  const { input, moves, played }: Walked<Houses, number> = $props();
  const { t } = getLanguage();
  const nums = $derived(input.nums.slice(0, moves[0].state[0]));
  const plan = $derived(planOf(moves.slice(0, played)));
  /** The houses up to this one are still to be decided. */
  const open = $derived(moves[played]?.state[0] ?? 0);
  const label = $derived(
    plan.length > 0
      ? t('solution.robbed', { count: plan.length, houses: plan.join(', ') })
      : t('solution.none'),
  );
</script>

<Street {label} focus={open}>
  {#each nums as money, index (index)}
    {const house = index + 1}
    <House
      {house}
      {money}
      look={house <= open ? 'open' : plan.includes(house) ? 'robbed' : 'left'}
    />
  {/each}
</Street>
<div>{t('solution.haul', { sum: sumOf(nums, plan) })}</div>
