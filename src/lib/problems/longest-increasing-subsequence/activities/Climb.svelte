<!-- Pick an increasing subsequence by hand, then see it beside greedy and the longest. -->
<script lang="ts">
  import { pairs, range } from 'd3';
  import type { List } from '$lib/families/ending';
  import PickPuzzle from '$lib/families/puzzle/PickPuzzle.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import type { Params } from '$lib/i18n/translate';
  import { solved } from '$lib/lesson/solved.svelte';
  import { chainOf, greedyChain, written } from '../chains';
  import Picker from '../Picker.svelte';
  import Points from '../Points.svelte';
  import { table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const play = new Play<List>('climb');
  const { nums } = $derived(play.input);
  const run = solved(table, () => inSight);

  const best = $derived(run.moves && chainOf(run.moves));

  // Whatever was typed in the address, only real indexes count, once each and in order.
  const noted = $derived(new Set(play.listed('picked')));
  const chain = $derived(range(nums.length).filter((i) => noted.has(String(i))));
  const fall = $derived(pairs(chain.map((i) => nums[i])).find(([a, b]) => a >= b));
  const [before, x] = $derived(fall ?? [0, 0]);
  const factsOf = (its: number[]): Params => ({ numbers: written(nums, its), length: its.length });

  const outcome = $derived.by(() => {
    if (chain.length === 0) return 'empty';
    if (fall) return before === x ? 'level' : 'falls';
    return !best ? 'rises' : chain.length < best.length ? 'short' : 'best';
  });

  function toggle(i: number): void {
    const changed = chain.includes(i) ? chain.filter((j) => j !== i) : [...chain, i];
    play.note({ picked: changed });
    if (outcome === 'best') play.finish();
  }
</script>

<PickPuzzle {play} ways={best && { greedy: greedyChain(nums), longest: best }}>
  <Picker {nums} {chain} ontoggle={toggle} />
  <Said text={t.rich(`climb.${outcome}`, { ...factsOf(chain), before, x })} />

  {#snippet way(name, its)}
    <Points {nums} chain={its} height={110} />
    <p><Rich text={t.rich(`climb.${name}`, factsOf(its))} /></p>
  {/snippet}
</PickPuzzle>
