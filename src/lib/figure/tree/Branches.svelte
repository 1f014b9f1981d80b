<!-- What lies behind the calls: edges, the outlines of calls to come, and each level's label. -->
<script lang="ts">
  import { group } from 'd3';
  import type { Moment } from '../../trace/moment';
  import type { TreeLabels } from '../spec';
  import type { Tones } from '../tone';
  import { edgeOf, HEIGHT } from './edges';
  import type { TreeNode } from './layout';

  interface Props {
    nodes: TreeNode[];
    /** The width of a call's box. */
    width: number;
    moment: Moment;
    labels: TreeLabels;
    tones: Tones;
  }
  const { nodes, width, moment, labels, tones }: Props = $props();
  const { calls } = $derived(moment);

  const made = $derived(calls.madeBy(moment.step));
  const levels = $derived([...group(nodes, (node) => node.depth).values()].map(([node]) => node));
  const leftmost = $derived(Math.min(...nodes.map((node) => node.x)));
</script>

<g aria-hidden="true">
  {#each nodes as node (node.data)}
    {const role = $derived(node.data < made && moment.outline(calls.starts[node.data]).role)}
    {#if node.parent}
      <path
        class={['edge', role ? tones[role] : 'future']}
        d="M{edgeOf(node, node.parent, width).join('L')}"
      />
    {/if}
    {#if node.data >= made}
      <rect
        class="future"
        x={node.x - width / 2}
        y={node.y - HEIGHT / 2}
        {width}
        height={HEIGHT}
        rx="7"
      />
    {/if}
  {/each}
  {#each levels as { depth, y } (depth)}
    <text class="row-label" x={leftmost - width / 2 - 5} {y}>{labels.level?.(depth)}</text>
  {/each}
</g>

<style>
  .edge {
    fill: none;
    stroke: var(--tone);
    stroke-width: 1.2;
  }
  .future {
    fill: none;
    stroke: var(--line);
    stroke-dasharray: 3 4;
  }
</style>
