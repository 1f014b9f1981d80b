<!-- The tree of calls, growing as the run goes. -->
<script lang="ts">
  import { bisectLeft, group, range } from 'd3';
  import { flushSync, untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { exact, shorten } from '../../i18n/numbers';
  import { resetOn } from '../../ui/reset-on';
  import type { Moment } from '../../trace/moment';
  import type { Key } from '../../trace/key';
  import Arrows from '../Arrows.svelte';
  import type { Chosen } from '../chosen';
  import type { Player } from '../player.svelte';
  import type { TreeLabels } from '../spec';
  import type { Tones } from '../tone';
  import type { Spotlight } from '../spotlight';
  import ZoomButtons from '../ZoomButtons.svelte';
  import Branches from './Branches.svelte';
  import Call from './Call.svelte';
  import { Camera, SMALLEST_FIT } from './camera.svelte';
  import { arrowsAt, HEIGHT } from './edges';
  import { anchorFor, layOut, moveFocus } from './layout';
  import Legend from './Legend.svelte';

  interface Props {
    moment: Moment;
    labels: TreeLabels;
    tones: Tones;
    spotlight: Spotlight;
    player: Player;
    chosen?: Chosen;
  }
  let { moment, labels, tones, spotlight, player, chosen = $bindable() }: Props = $props();
  const { t } = getLanguage();
  const camera = new Camera();

  let room = $state({ width: 0, height: 0 });
  let svg: SVGSVGElement;

  const { calls, table, step } = $derived(moment);
  const made = $derived(calls.madeBy(step));
  const current = $derived(calls.at(step));
  const { low, high, longestText } = $derived(table.extremes);
  const keyOf = (call: number): Key => table.cells.keyOf(calls.states[call]);
  const digits = $derived(
    Math.min(7, Math.max(exact(low).length, exact(high).length, longestText)),
  );
  const width = $derived(Math.max(labels.width * 6.7, digits * 7.6, 18) + 11);
  const margin = $derived({ width: width + (labels.level ? 64 : 12), height: HEIGHT + 20 });

  /** The call that the reader has gone to. The next step takes the view back to the run. */
  let visited: number | undefined = $derived(resetOn(undefined, moment));
  /** The call that has the keyboard's focus, which playback must leave in the page. */
  let focused: number | undefined = $state();
  const subject = $derived(visited ?? Math.max(current, 0));

  const leaves = $derived(Math.max(4, Math.floor(room.width / ((width + 5) * SMALLEST_FIT))));
  const anchor = $derived(anchorFor(calls, subject, leaves));
  const nodes = $derived(layOut(calls, anchor, leaves, [width + 5, HEIGHT + 21]));
  /** If the view from the first call has room for every call, none is ever folded. */
  const folds = $derived(layOut(calls, 0, leaves, [1, 1]).length < calls.starts.length);
  const nodeOf = $derived(new Map(nodes.map((node) => [node.data, node])));
  const grown = $derived(nodes.filter((node) => node.data < made));
  const twins = $derived(group(grown, (node) => calls.states[node.data]));
  // Hues go round by the golden angle, so that those in one picture are far apart.
  const repeated = $derived([
    ...group(
      nodes.filter(({ data }) => calls.isRepeat(data)),
      ({ data }) => calls.states[data],
    ).keys(),
  ]);
  function hueOf(call: number): number | undefined {
    const state = calls.states[call];
    const shared = calls.isRepeat(call) || (twins.get(state)?.length ?? 0) > 1;
    return shared ? (330 + repeated.indexOf(state) * 137.5) % 360 : undefined;
  }

  const drawn = $derived.by(() => {
    const ids = grown.map((node) => node.data);
    return focused === undefined || ids.includes(focused)
      ? ids
      : [...ids, focused].sort((a, b) => a - b);
  });

  /** Every call so far of the chosen state. */
  const lit = $derived.by(() => {
    const state = chosen && table.cells.find(chosen.key);
    return state === undefined ? [] : range(made).filter((call) => calls.states[call] === state);
  });

  function frame(): void {
    const node = nodeOf.get(subject);
    if (node) camera.frame(nodes, node, room, margin);
  }

  const lost = $derived(!camera.sees(nodeOf.get(subject) ?? nodes[0], room, margin));

  $effect(() => {
    void [nodes, room.width, room.height];
    untrack(() => camera.moved || frame());
  });

  $effect(() => {
    void [subject, nodes];
    untrack(() => lost && !(camera.moved && player.playing) && frame());
  });

  const arrows = $derived.by(() => {
    const node = nodeOf.get(current);
    return node && moment.current
      ? arrowsAt(node, moment.current, width, spotlight, tones, keyOf)
      : [];
  });

  function choose(call: number): void {
    chosen = chosen?.call === call ? undefined : { key: keyOf(call), call };
    visited = call;
  }

  function onkeydown(event: KeyboardEvent, call: number): void {
    const target = moveFocus(calls, made, Math.min(call, made - 1), event.key);
    if (target !== undefined) {
      visited = target;
      flushSync();
      svg.querySelector<SVGElement>(`[data-call="${target}"]`)?.focus({ preventScroll: true });
      svg.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') choose(call);
    else if (event.key === 'Escape') chosen = undefined;
    else return;
    event.preventDefault();
  }
</script>

<div class="tree">
  <div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    <svg
      class="drawing"
      role="none"
      width={room.width}
      height={room.height}
      viewBox="0 0 {room.width} {room.height}"
      bind:this={svg}
      {@attach camera.attach}
    >
      <g transform={camera.transform.toString()}>
        <Branches {nodes} {width} {moment} {labels} {tones} />
        <g
          role={drawn.length > 0 ? 'tree' : undefined}
          aria-label={drawn.length > 0 ? t('tree.label') : undefined}
        >
          {#each drawn as call (call)}
            {const node = $derived(call < made ? nodeOf.get(call) : undefined)}
            {const key = $derived(keyOf(call))}
            {const value = $derived(
              calls.ends[call] <= step ? moment.outline(calls.ends[call]).value : undefined,
            )}
            {const below = $derived(
              node?.children ? 0 : Math.min(made - call, calls.size(call)) - 1,
            )}
            {const isLit = $derived(lit[bisectLeft(lit, call)] <= call + below)}
            {const short = $derived(value === undefined ? '' : shorten(value, digits))}
            {const said = $derived(
              t(value === undefined ? 'tree.running' : 'tree.returned', {
                state: labels.describe(key),
                value: value ?? '',
              }),
            )}
            <!-- Its name ends with the words that it shows, for readers who give commands by voice. -->
            <g
              role="treeitem"
              aria-level={(node?.depth ?? 0) + 1}
              aria-selected={isLit}
              aria-current={call === current ? 'step' : undefined}
              aria-expanded={calls.size(call) > 1 ? below <= 0 : undefined}
              aria-label="{said} · {labels.label(key)} {short}{below > 0 ? ` ▾${below}` : ''}"
              tabindex={call === (focused ?? subject) ? 0 : -1}
              data-call={call}
              transform={node ? `translate(${node.x},${node.y})` : 'scale(0)'}
              onclick={() => choose(call)}
              onkeydown={(event) => onkeydown(event, call)}
              onfocus={() => (focused = call)}
              onblur={() => queueMicrotask(() => focused === call && (focused = undefined))}
            >
              <Call
                {width}
                height={HEIGHT}
                label={labels.label(key)}
                value={short}
                current={call === current}
                hue={hueOf(call)}
                repeat={calls.isRepeat(call)}
                lit={isLit}
                found={value !== undefined && Boolean(labels.found?.(key))}
                cut={calls.starts[call] === calls.ends[call]}
                folded={below}
              />
            </g>
          {/each}
        </g>
        <Arrows {arrows} {player} />
      </g>
    </svg>
    <div class="corner">
      <ZoomButtons
        lost={camera.moved}
        onzoom={(direction) => camera.zoomBy(1.4 ** direction)}
        onreturn={() => {
          camera.moved = false;
          visited = undefined;
          frame();
        }}
      />
      {#if lit.length > 0}<p aria-live="polite">{t('tree.repeats', { count: lit.length })}</p>{/if}
    </div>
  </div>
  <Legend {calls} finds={Boolean(labels.found)} {folds} />
</div>

<style>
  .tree {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    container-type: size;
  }
  .room {
    position: relative;
    overflow: hidden;
  }
  svg {
    cursor: grab;
  }
  [role='treeitem'] {
    outline: none;
  }
  .corner {
    position: absolute;
    top: 4px;
    right: 4px;
    display: grid;
    gap: 0.25rem;
    justify-items: end;
  }
  p {
    margin: 0;
    padding: 0.1rem 0.5rem;
    border: 2px solid var(--chosen);
    border-radius: 0.5rem;
    background: var(--card);
    font-size: 0.8rem;
  }
</style>
