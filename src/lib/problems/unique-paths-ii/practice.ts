import { range, shuffler } from 'd3';
import { slips } from '$content/unique-paths-ii/slips.dp';
import { longerSide, reshaped } from '$lib/families/grid';
import type { Practice } from '$lib/lesson/practice';
import type { Obstacles } from './recurrence';

const [SIDE, OBSTACLES] = [5, 4];

/** The first square and the last are always free. */
function candidate(draw: () => number): Obstacles {
  const blocked = shuffler(draw)(range(1, SIDE * SIDE - 1)).slice(0, OBSTACLES);
  return {
    grid: range(SIDE).map((i) => range(SIDE).map((j) => Number(blocked.includes(i * SIDE + j)))),
  };
}

export const practice: Practice<Obstacles, bigint> = {
  slips: slips(),
  facts: (_, [i, j]) => ({ i, j }),
  candidate,
  tempting: ['smaller-neighbour', 'edge-of-ones', 'through-obstacles'],
  sizeOf: longerSide,
  resized: reshaped,
};
