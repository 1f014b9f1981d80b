<!-- The ways to a stair, sorted by their last stride. -->
<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { countWays, someWays } from './strides';
  import WayList from './WayList.svelte';
  import { brief } from './words';

  const MOST_DRAWN = 8;

  /** `undone` draws each way without its last stride. */
  const { top, undone = false }: { top: number; undone?: boolean } = $props();
  const { t } = getLanguage();
</script>

{#each [1, 2].filter((stride) => stride <= top) as stride (stride)}
  {const count = $derived(countWays(top - stride))}
  {const ways = $derived(
    someWays(top)
      .filter((way) => way.endsWith(String(stride)))
      .slice(0, MOST_DRAWN)
      .map((way) => (undone ? way.slice(0, -1) : way)),
  )}
  {const facts = $derived({ count: brief(count), from: top - stride })}
  <div class="stack">
    <p><Rich text={t.rich(`ways.${undone ? 'undone' : 'ending'}.${stride}`, facts)} /></p>
    <WayList {top} {ways} more={count - BigInt(ways.length)} />
  </div>
{/each}
