import { range } from 'd3';
import type { Practice } from '$lib/lesson/practice';
import { cases, option } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { halfOf, type Heap } from './recurrence';
import { about } from './words';

/** With four stones, a table that is 7 or 8 cells wide can be filled by hand. */
const HALVES = [6, 7];

/** A slip where stone x fits, in what is made of the cell above and the one x to the left of that. */
function choosing(value: (above: number, rest: number, x: number) => number): Slip<Heap, number> {
  return {
    rule: (right, [i], { stones }) =>
      right.place === 'choose'
        ? reworked(right, (above, rest) => value(above, rest, stones[i - 1]))
        : undefined,
  };
}

const slips: Record<string, Slip<Heap, number>> = {
  added: choosing((above, rest, x) => above + rest + x),
  'no-weight': choosing((above, rest) => Math.max(above, rest)),
  'same-room': choosing((above, _, x) => above + x),
  'this-row': {
    rule(right, [i, c], { stones }) {
      if (right.place !== 'choose') return undefined;
      const x = stones[i - 1];
      const again = option<number>('take', [[i, c - x]], (rest) => rest + x);
      return cases('choose', [right.options[0], again]);
    },
  },
};

function candidate(draw: () => number): Heap {
  for (;;) {
    const heap = { stones: range(4).map(() => 1 + Math.floor(draw() * 7)) };
    if (HALVES.includes(halfOf(heap))) return heap;
  }
}

export const practice: Practice<Heap, number> = {
  slips,
  facts: about,
  candidate,
  tempting: ['added', 'no-weight', 'same-room'],
  sizeOf: ({ stones }) => stones.length,
  resized: ({ stones }, n) => ({ stones: range(n).map((k) => stones[k % stones.length]) }),
};
