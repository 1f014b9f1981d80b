<!-- Pick an increasing subsequence by hand, then see it beside greedy and the longest. -->
<script lang="ts">
  import { pairs, range } from 'd3';
  import type { List } from '$lib/families/ending';
  import Puzzle from '$lib/families/Puzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import { walkBack } from '$lib/recurrence/walk';
  import { Moment } from '$lib/trace/moment';
  import { chainOf, greedyChain, written } from '../chains';
  import Picker from '../Picker.svelte';
  import Points from '../Points.svelte';
  import { longest, table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<List>();
  const { input } = $derived(lesson);
  const { nums } = $derived(input);
  const run = liveTrace(
    table.run,
    () => input,
    () => inSight,
  );

  const moment = $derived(run.trace && new Moment(run.trace, run.trace.length));
  const best = $derived(moment && chainOf(walkBack(longest(input), table.reader(input, moment))));

  // Whatever was typed in the address, only real indexes count, once each and in order.
  const noted = $derived(new Set(lesson.notes['climb.picked']?.split(',')));
  const chain = $derived(range(nums.length).filter((i) => noted.has(String(i))));
  const fall = $derived(pairs(chain.map((i) => nums[i])).find(([before, x]) => before >= x));

  const outcome = $derived.by(() => {
    if (chain.length === 0) return 'empty';
    if (fall) return fall[0] === fall[1] ? 'level' : 'falls';
    return !best ? 'rises' : chain.length < best.length ? 'short' : 'best';
  });

  function toggle(i: number): void {
    const changed = chain.includes(i) ? chain.filter((j) => j !== i) : [...chain, i];
    lesson.note({ 'climb.picked': changed.join(',') });
    if (outcome === 'best') progress.add(lesson.id, 'activity', 'climb');
  }
</script>

<Puzzle name="climb" moves="climb.picked">
  <Picker {nums} {chain} ontoggle={toggle} />
  <p class="said" aria-live="polite">
    {const [before, x] = $derived(fall ?? [0, 0])}
    {const facts = $derived({ before, x, numbers: written(nums, chain), length: chain.length })}
    <Rich text={t.rich(`climb.${outcome}`, facts)} />
  </p>

  {#snippet others()}
    {#if best}
      {#each Object.entries({ greedy: greedyChain(nums), longest: best }) as [way, its] (way)}
        {const facts = $derived({ numbers: written(nums, its), length: its.length })}
        <div>
          <Points {nums} chain={its} height={110} />
          <p><Rich text={t.rich(`climb.${way}`, facts)} /></p>
        </div>
      {/each}
    {/if}
  {/snippet}
</Puzzle>

<style>
  p {
    margin: 0.3rem 0 0;
  }
  .said {
    min-height: 3em;
  }
</style>
