import { sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { bottomRight, type Grid } from '$lib/families/grid';
import { bottomRow, byPath, byPlace, byRows, lastCorner, sides } from '$lib/families/grid-parts';
import type { Option, State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import type { Costs } from './recurrence';

const costs = (...grid: Grid): { input: Costs } => ({ input: { grid } });

/** Comes from a neighbour, and pays for the square that it steps onto. */
const stepFrom = (from: State, cost: number): Omit<Option<number>, 'role'>[] => [
  reading(from, (before) => before + cost),
];

export const derivation: Derivation<Costs, number> = {
  domain,
  state: {
    steps: {
      formula: 'dp[k][d]',
      situations: [costs([1, 1, 2, 1], [1, 1, 9, 1]), costs([1, 1, 5, 1], [1, 1, 9, 1])],
      keeps({ input: { grid } }) {
        const [top, bottom] = grid;
        const [right, down] = [top[0] + top[1], top[0] + bottom[0]];
        const afterTwo = [Math.min(right + top[2], down + bottom[1]), right + bottom[1]];
        return [right, down, afterTwo, top.slice(3), bottom.slice(2)];
      },
    },
    path: byPath,
    place: byPlace,
    row: {
      formula: 'dp[i]',
      situations: [costs([1, 1, 5], [9, 1, 1]), costs([1, 5, 1], [9, 1, 1])],
      keeps: ({ input: { grid } }) => [sum(grid[0]), grid.slice(1)],
    },
  },
  sizes: sides,
  choices: {
    cheaper: {
      formula:
        '(dp[i - 1][j] if grid[i - 1][j] <= grid[i][j - 1] else dp[i][j - 1]) + grid[i][j] if i > 0 and j > 0',
      options: ({ grid }, [i, j]) =>
        i > 0 && j > 0
          ? stepFrom(grid[i - 1][j] <= grid[i][j - 1] ? [i - 1, j] : [i, j - 1], grid[i][j])
          : [],
    },
    left: {
      formula: 'dp[i][j - 1] + grid[i][j] if j > 0',
      options: ({ grid }, [i, j]) => (j > 0 ? stepFrom([i, j - 1], grid[i][j]) : []),
    },
    free: {
      formula: 'min(dp[i - 1][j], dp[i][j - 1]) if i > 0 and j > 0',
      flawed: true,
      options: (_, [i, j]) =>
        i > 0 && j > 0
          ? [
              {
                reads: [
                  [i - 1, j],
                  [i, j - 1],
                ],
                value: Math.min,
              },
            ]
          : [],
    },
    above: {
      formula: 'dp[i - 1][j] + grid[i][j] if i > 0',
      options: ({ grid }, [i, j]) => (i > 0 ? stepFrom([i - 1, j], grid[i][j]) : []),
    },
    right: {
      formula: 'dp[i][j + 1] + grid[i][j] if j < n - 1',
      flawed: true,
      options: ({ grid }, [i, j]) =>
        j < grid[0].length - 1 ? stepFrom([i, j + 1], grid[i][j]) : [],
    },
  },
  base: {
    zero: {
      formula: 'dp[0][0] = 0',
      flawed: true,
      value: (_, [i, j]) => (i + j === 0 ? 0 : undefined),
    },
    start: {
      formula: 'dp[0][0] = grid[0][0]',
      value: ({ grid }, [i, j]) => (i + j === 0 ? grid[0][0] : undefined),
    },
    own: {
      formula: 'dp[i][j] = grid[i][j] if i == 0 or j == 0',
      flawed: true,
      value: ({ grid }, [i, j]) => (i === 0 || j === 0 ? grid[i][j] : undefined),
    },
    totals: {
      formula: 'dp[0][j] = grid[0][0] + … + grid[0][j]; dp[i][0] = grid[0][0] + … + grid[i][0]',
      value({ grid }, [i, j]) {
        if (i === 0) return sum(grid[0].slice(0, j + 1));
        if (j === 0) return sum(grid.slice(0, i + 1), (row) => row[0]);
      },
    },
  },
  order: { rows: byRows },
  answer: {
    corner: lastCorner,
    bottom: {
      formula: 'min(dp[m - 1])',
      flawed: true,
      value: ({ grid }, dp) => Math.min(...bottomRow(grid, dp)),
    },
    again: {
      formula: 'dp[m - 1][n - 1] + grid[m - 1][n - 1]',
      flawed: true,
      value({ grid }, dp) {
        const [i, j] = bottomRight(grid);
        return dp([i, j]) + grid[i][j];
      },
    },
  },
  solution: {
    state: 'place',
    choices: ['left', 'above'],
    merge: 'min',
    base: 'start',
    order: 'rows',
    answer: 'corner',
  },
};
