import { range, shuffler } from 'd3';
import { longerSide, reshaped } from '$lib/families/grid';
import type { Practice } from '$lib/lesson/practice';
import { base } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { type Obstacles, waysInto } from './recurrence';

const [SIDE, OBSTACLES] = [5, 4];

const slips: Record<string, Slip<Obstacles, bigint>> = {
  'smaller-neighbour': {
    rule: (right) =>
      right.place === 'both'
        ? reworked(right, (above, left) => (above < left ? above : left))
        : undefined,
  },
  'edge-of-ones': {
    rule: ({ place }) => (place === 'top' || place === 'side' ? base(1n) : undefined),
  },
  'through-obstacles': {
    rule: ({ place }, state) => (place === 'blocked' ? waysInto(state) : undefined),
  },
};

/** The first square and the last are always free. */
function candidate(draw: () => number): Obstacles {
  const blocked = shuffler(draw)(range(1, SIDE * SIDE - 1)).slice(0, OBSTACLES);
  return {
    grid: range(SIDE).map((i) => range(SIDE).map((j) => Number(blocked.includes(i * SIDE + j)))),
  };
}

export const practice: Practice<Obstacles, bigint> = {
  slips,
  facts: (_, [i, j]) => ({ i, j }),
  candidate,
  tempting: ['smaller-neighbour', 'edge-of-ones', 'through-obstacles'],
  sizeOf: longerSide,
  resized: reshaped,
};
