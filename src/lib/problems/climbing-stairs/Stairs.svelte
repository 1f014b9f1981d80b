<!-- A staircase, and the strides taken on it. Of a tall one, the part round the climber. -->
<script lang="ts">
  import { cumsum, pairs, range } from 'd3';
  import { heightOf, MOST_STAIRS } from './strides';

  interface Props {
    top: number;
    way: string;
    /** Numbers the stairs, and shows the climber. */
    large?: boolean;
  }
  const { top, way, large = false }: Props = $props();

  const [TREAD, RISE, HEADROOM] = [40, 20, 34];

  const at = $derived(heightOf(way));
  const low = $derived(Math.max(0, Math.min(at + 2, top) - MOST_STAIRS));
  const stairs = $derived(range(low, Math.min(top, low + MOST_STAIRS) + 1));
  const height = $derived(HEADROOM + stairs.length * RISE);
  const x = (stair: number): number => (stair - low + 0.5) * TREAD;
  const y = (stair: number): number => height - (stair - low + 1) * RISE;

  const outline = $derived(stairs.map((stair) => `V${y(stair)}h${TREAD}`).join(''));
  const hops = $derived(pairs([0, ...cumsum(way, Number)]).filter(([, to]) => to > low));
</script>

<svg class={{ large }} viewBox="0 0 {stairs.length * TREAD} {height}" aria-hidden="true">
  <path class="stairs" d="M0,{height}{outline}V{height}z" />
  {#each hops as [from, to] (from)}
    <path
      class={['hop', to - from === 1 ? 'blue' : 'orange']}
      d="M{x(from)},{y(from)}C{x(from)},{y(to) - 24} {x(to) - 8},{y(to) - 34} {x(to)},{y(to)}"
    />
  {/each}
  {#if large}
    {#each stairs as stair (stair)}<text x={x(stair)} y={y(stair) + 14}>{stair}</text>{/each}
    <circle cx={x(at)} cy={y(at) - 8} r="8" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .stairs {
    fill: var(--cell);
    stroke: var(--edge);
  }
  .hop {
    fill: none;
    stroke: var(--tone);
    stroke-width: 2;
    stroke-linecap: round;
  }
  .large .hop {
    stroke-width: 3;
  }
  text {
    fill: var(--muted);
    font: 12px var(--mono);
    text-anchor: middle;
  }
  circle {
    fill: var(--ink);
  }
</style>
