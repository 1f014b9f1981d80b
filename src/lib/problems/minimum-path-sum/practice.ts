import { slips } from '$content/minimum-path-sum/slips.dp';
import { type Grid, longerSide, pathsFromCorner, reshaped, shapeOf } from '$lib/families/grid';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { cases, type State } from '$lib/recurrence/recurrence';
import type { WrongRule } from '$lib/recurrence/slip';
import { problem } from './problem';
import type { Costs } from './recurrence';

/** Whether a walker who takes the cheaper next step, or right on a tie, arrives from above. */
function greedyComesDown(grid: Grid, [i, j]: State): boolean {
  let [row, column] = [0, 0];
  while (row < i && column < j) {
    if (grid[row + 1][column] < grid[row][column + 1]) row++;
    else column++;
  }
  return row < i;
}

const greedy: WrongRule<Costs, number> = ({ place, options: [above, left] }, state, { grid }) =>
  place === 'choose' ? cases(place, [greedyComesDown(grid, state) ? above : left]) : undefined;

/** No two next steps cost the same, so there is only one greedy path. */
function candidate(draw: () => number): Costs {
  for (;;) {
    const { grid } = problem.random(draw);
    const hasTie = grid
      .slice(1)
      .some((below, i) => below.some((cost, j) => cost === grid[i][j + 1]));
    if (!hasTie) return { grid };
  }
}

function calls({ grid }: Costs): CallCounts {
  const [m, n] = shapeOf(grid);
  // A search calls a cell once for each path from it to the end.
  // The memo makes the first call, and one for each pair of neighbours.
  return { search: pathsFromCorner(m, n), memo: BigInt(1 + m * (n - 1) + n * (m - 1)) };
}

export const practice: Practice<Costs, number> = {
  slips: { greedy: { kind: 'rule', rule: greedy }, ...slips() },
  facts({ grid }, [i, j], right) {
    const above = i > 0 ? right([i - 1, j]) : Infinity;
    const left = j > 0 ? right([i, j - 1]) : Infinity;
    const [lower, higher] = [Math.min(above, left), Math.max(above, left)];
    return { i, j, cost: grid[i][j], above, left, lower, higher };
  },
  candidate,
  tempting: ['greedy', 'zero-edge', 'no-own-cost'],
  sizeOf: longerSide,
  resized: reshaped,
  calls,
};
