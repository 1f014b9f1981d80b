import { NONE } from './flow';
import type { Replay } from './replay';
import { DEEPEST } from './survey';

/** The way from one of a table's roots down to a container in it. */
export interface Path {
  root: number;
  keys: number[];
}

/**
 * Where a container is in the table just after the event `time`, if it is there. A list can be in
 * several places at once; then `fetched`, the event by which the code reached it, says which.
 */
export function pathTo(
  replay: Replay,
  roots: Set<number>,
  container: number,
  time: number,
  fetched: number = NONE,
  depth: number = 0,
): Path | undefined {
  const { recording, heap, flow } = replay;
  if (roots.has(container)) return { root: container, keys: [] };
  if (depth > DEEPEST) return undefined;

  if (fetched !== NONE) {
    const [parent, key] = [recording.container(fetched), recording.key(fetched)];
    const holds = heap.at(parent, key, time) === container;
    const above = holds && pathTo(replay, roots, parent, time, flow.row[fetched], depth + 1);
    if (above) return { root: above.root, keys: [...above.keys, key] };
  }
  let tried = 0;
  for (const { parent, key } of heap.holders(container, time)) {
    const above = pathTo(replay, roots, parent, time, NONE, depth + 1);
    if (above) return { root: above.root, keys: [...above.keys, key] };
    if (++tried > DEEPEST) break;
  }
}
