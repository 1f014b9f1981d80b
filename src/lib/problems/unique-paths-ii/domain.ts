import { type Domain, gridsOf, only, recordsOf, wholes } from '$lib/input/domain';
import { answerOf } from '$lib/recurrence/evaluate';
import { type Obstacles, paths } from './recurrence';

/** LeetCode promises no more, so that the answer fits an int. */
const MOST_PATHS = 2_000_000_000n;

/** With many more obstacles, a large grid would hardly ever have a path. */
const squares: Domain<number> = { ...wholes([0, 1]), random: (draw) => Number(draw() < 0.15) };

export const domain: Domain<Obstacles> = only(
  recordsOf<Obstacles>({ grid: gridsOf(squares, 9, 100) }),
  (input) => (answerOf(paths(input)) as bigint) <= MOST_PATHS,
);
