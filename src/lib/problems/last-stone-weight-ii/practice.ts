import { slips } from '$content/last-stone-weight-ii/slips.dp';
import { listWork } from '$lib/families/list-work';
import { drawList } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { halfOf, type Heap } from './recurrence';
import { about } from './words';

/** With four stones, a table that is 7 or 8 cells wide can be filled by hand. */
const HALVES = [6, 7];

function candidate(draw: () => number): Heap {
  for (;;) {
    const heap = { stones: drawList(draw, 4, 1, 7) };
    if (HALVES.includes(halfOf(heap))) return heap;
  }
}

export const practice: Practice<Heap, number> = {
  slips: slips(),
  facts: about,
  candidate,
  tempting: ['added', 'no-weight', 'same-room'],
  ...listWork('stones'),
};
