<!-- Lets the reader move the focus among the cells inside it, and choose one. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { type Key, sameKey } from '../../trace/key';
  import type { Camera } from './camera.svelte';
  import type { Position } from './plane';
  import { moveFocus, nearestInSight } from './window';

  interface Props {
    camera: Camera;
    chosen: Key | undefined;
    onchoose: (key: Key | undefined) => void;
    /** Draws the cells, given their tab stop. */
    children: Snippet<[focus: Position]>;
  }
  const { camera, chosen, onchoose, children }: Props = $props();
  const { view, current } = $derived(camera);

  let box: HTMLElement;

  /** The focused cell. While the focus is elsewhere, the tab stop is a cell in sight. */
  let focused: Position | undefined = $state.raw();
  const focus = $derived(focused ?? nearestInSight(view, current ?? view.origin));

  function positionOf(event: Event): Position | undefined {
    const cell = (event.target as Element).closest('[role="gridcell"][tabindex]');
    if (!cell) return undefined;
    const [row, column] = [cell.parentElement?.ariaRowIndex, cell.ariaColIndex].map(Number);
    return { row: row - 1, column: column - 1 };
  }

  function choose(position: Position | undefined): void {
    const key = position && view.plane.keyAt(position);
    onchoose(key && sameKey(chosen, key) ? undefined : key);
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = moveFocus(view, focus, event);
    if (target) {
      camera.reveal(target);
      flushSync();
      const selector = `[aria-rowindex="${target.row + 1}"] > [tabindex][aria-colindex="${target.column + 1}"]`;
      const cell = box.querySelector<SVGElement>(selector);
      cell?.focus({ preventScroll: true });
      cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') choose(focus);
    else if (event.key === 'Escape') onchoose(undefined);
    else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (events bubble up from the cells) -->
<div
  bind:this={box}
  {onkeydown}
  onclick={(event) => choose(positionOf(event))}
  onfocusin={(event) => (focused = positionOf(event))}
  onfocusout={(event) =>
    box.contains(event.relatedTarget as Node) || queueMicrotask(() => (focused = undefined))}
>
  {@render children(focus)}
</div>

<style>
  div {
    display: contents;
  }
</style>
