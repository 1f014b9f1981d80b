import { range, sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import type { Grid } from '$lib/families/grid';
import { bottomRow, byPath, byPlace, byRows, lastCorner, sides } from '$lib/families/grid-parts';
import { answerOf } from '$lib/recurrence/evaluate';
import { falling, rising } from '$lib/recurrence/order';
import { domain } from './domain';
import { type Obstacles, paths } from './recurrence';

const obstacles = (...grid: Grid): { input: Obstacles } => ({ input: { grid } });

/** The squares that are more than one step from the start. */
const afterFirstStep = (grid: number[][]): number[][] =>
  grid.map((row, i) => row.filter((_, j) => i + j > 1));

export const derivation: Derivation<Obstacles, number> = {
  domain,
  state: {
    place: byPlace,
    steps: {
      formula: 'dp[k]',
      situations: [obstacles([0, 1, 0], [0, 0, 0]), obstacles([0, 0, 0], [1, 0, 0])],
      keeps: ({ input: { grid } }) => [grid[0][0], grid[0][1] + grid[1][0], afterFirstStep(grid)],
    },
    reach: {
      formula: 'dp[i][j]',
      situations: [obstacles([0, 0], [0, 0]), obstacles([0, 1], [0, 0])],
      keeps: ({ input }) => answerOf(paths(input)) !== 0n,
    },
    path: byPath,
  },
  sizes: sides,
  choices: {
    above: {
      formula: 'dp[i - 1][j] if i > 0',
      options: (_, [i, j]) => (i > 0 ? [reading([i - 1, j])] : []),
    },
    counted: {
      formula: 'dp[i][j - 1] + 1 if j > 0',
      flawed: true,
      options: (_, [i, j]) => (j > 0 ? [reading([i, j - 1], (ways) => ways + 1)] : []),
    },
    left: {
      formula: 'dp[i][j - 1] if j > 0',
      options: (_, [i, j]) => (j > 0 ? [reading([i, j - 1])] : []),
    },
    diagonal: {
      formula: 'dp[i - 1][j - 1] if i > 0 and j > 0',
      flawed: true,
      options: (_, [i, j]) => (i > 0 && j > 0 ? [reading([i - 1, j - 1])] : []),
    },
    below: {
      formula: 'dp[i + 1][j] if i < m - 1',
      flawed: true,
      options: ({ grid }, [i, j]) => (i < grid.length - 1 ? [reading([i + 1, j])] : []),
    },
  },
  base: {
    edges: {
      formula: 'dp[i][j] = 0 if grid[i][j], else 1 if i == 0 or j == 0',
      flawed: true,
      value({ grid }, [i, j]) {
        if (grid[i][j]) return 0;
        if (i === 0 || j === 0) return 1;
      },
    },
    always: {
      formula: 'dp[i][j] = 1 if i == j == 0, else 0 if grid[i][j]',
      flawed: true,
      value({ grid }, [i, j]) {
        if (i + j === 0) return 1;
        if (grid[i][j]) return 0;
      },
    },
    start: {
      formula: 'dp[i][j] = 0 if grid[i][j], else 1 if i == j == 0',
      value({ grid }, [i, j]) {
        if (grid[i][j]) return 0;
        if (i + j === 0) return 1;
      },
    },
    zero: {
      formula: 'dp[i][j] = 0 if grid[i][j] or i == j == 0',
      flawed: true,
      value: ({ grid }, [i, j]) => (grid[i][j] || i + j === 0 ? 0 : undefined),
    },
  },
  order: {
    upwards: {
      formula: 'for i in m - 1 … 0: for j in 0 … n - 1',
      flawed: true,
      order: ({ grid }) =>
        range(grid.length - 1, -1, -1).map((i) => rising([i, 0], grid[0].length - 1)),
    },
    columns: {
      formula: 'for j in 0 … n - 1: for i in 0 … m - 1',
      order: ({ grid }) =>
        grid[0].map((_, j) => ({ first: [0, j], stride: [1, 0], length: grid.length })),
    },
    leftwards: {
      formula: 'for i in 0 … m - 1: for j in n - 1 … 0',
      flawed: true,
      order: ({ grid }) => grid.map((row, i) => falling([i, row.length - 1], 0)),
    },
    rows: byRows,
  },
  answer: {
    largest: {
      formula: 'max(max(row) for row in dp)',
      flawed: true,
      value: ({ grid }, dp) => Math.max(...grid.flatMap((row, i) => row.map((_, j) => dp([i, j])))),
    },
    bottom: {
      formula: 'sum(dp[m - 1])',
      flawed: true,
      value: ({ grid }, dp) => sum(bottomRow(grid, dp)),
    },
    corner: lastCorner,
  },
  solution: {
    state: 'place',
    choices: ['above', 'left'],
    merge: 'sum',
    base: 'start',
    order: 'rows',
    answer: 'corner',
  },
};
