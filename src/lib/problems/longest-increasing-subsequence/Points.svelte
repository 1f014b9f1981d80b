<!-- The list as points, higher for larger numbers, with a chain of them joined up. -->
<script lang="ts">
  import { max, pairs, scalePoint, sort } from 'd3';
  import { exact } from '$lib/i18n/numbers';

  interface Props {
    nums: number[];
    chain: number[];
    height: number;
  }
  const { nums, chain, height }: Props = $props();

  let width = $state(300);
  const pitch = $derived(width / nums.length);
  const labelled = $derived(pitch >= 8 + 8 * (max(nums, (n) => exact(n).length) ?? 0));
  const radius = $derived(Math.max(1.2, Math.min(pitch / 5, 5)));
  const taken = $derived(new Set(chain));

  // Only order matters, so heights go by rank and one huge number cannot flatten the rest.
  const level = $derived(scalePoint(sort(new Set(nums)), [height - 12, 26]));
  const x = (i: number): number => (i + 0.5) * pitch;
  const y = (i: number): number => level(nums[i]) ?? 0;
</script>

<div bind:clientWidth={width} style:height="{height}px">
  <svg class="drawing" width="100%" {height} viewBox="0 0 {width} {height}" aria-hidden="true">
    {#if labelled}
      <path class="stems" d={nums.map((_, i) => `M${x(i)},${y(i)}V${height}`).join('')} />
    {/if}
    {#each pairs(chain) as [j, i] (i)}
      <path class={['link blue', { falls: nums[j] >= nums[i] }]} d="M{x(j)},{y(j)}L{x(i)},{y(i)}" />
    {/each}
    {#each nums as number, i (i)}
      <g class={taken.has(i) ? 'blue' : { faint: !labelled }} transform="translate({x(i)},{y(i)})">
        <circle r={taken.has(i) ? radius * 1.4 : radius} />
        {#if labelled}<text y="-16">{exact(number)}</text>{/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    min-width: 0;
  }
  .stems {
    stroke: var(--line);
    stroke-width: 2;
  }
  .link {
    stroke: var(--tone);
    stroke-width: 2.5;
  }
  .falls {
    stroke: var(--bad);
    stroke-dasharray: 4 4;
  }
  circle {
    fill: var(--card);
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  /* A crowd of points would bury the line. */
  .faint circle {
    fill: var(--edge);
    fill-opacity: 0.45;
    stroke: none;
  }
  .blue circle {
    fill: var(--tone);
    stroke: none;
  }
  g text {
    fill: var(--ink);
    font: 13px var(--mono);
    stroke: var(--card);
    stroke-width: 4px;
    paint-order: stroke;
  }
  .blue text {
    fill: var(--tone);
    font-weight: 700;
  }
</style>
