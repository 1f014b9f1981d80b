import { range } from 'd3';
import { drawList } from '$lib/input/draw';
import { within } from '$lib/input/field';
import { grid } from '$lib/input/grid';
import { figuresOf } from '$lib/lesson/figures';
import { solutionInspector } from '$lib/lesson/inspector';
import type { Problem } from '$lib/lesson/problem';
import { rollingSheet, sheet, tree } from './pictures';
import { type Costs, memo, rolling, table } from './recurrence';
import { words } from './words';

/** A larger cost would not fit in a cell's corner. */
const HIGHEST_COST = 999;

const costs = (...rows: number[][]): Costs => ({ grid: rows });
const defaults = costs([2, 1, 3, 9], [5, 8, 7, 4], [1, 2, 9, 1], [6, 1, 3, 2]);

export const problem: Problem<Costs> = {
  fields: { grid: grid({ rows: 200, columns: 200, check: within(0, HIGHEST_COST) }) },
  defaults,
  presets: {
    bait: defaults,
    rim: costs([1, 2, 2, 2], [1, 1, 1, 2], [9, 9, 9, 1]),
    ties: costs([1, 1, 1], [1, 1, 1], [1, 1, 1]),
    row: costs([3, 1, 4, 2]),
  },
  random: (draw) => ({
    grid: range(3).map(() => drawList(draw, 4, 1, 9)),
  }),
  figures: figuresOf<Costs, number>({
    memo: { solver: memo, words, tree, sheet },
    table: {
      solver: table,
      words,
      sheet,
      inspector: solutionInspector,
      caption: ({ t }) => t.rich('table.key'),
    },
    rolling: {
      solver: rolling,
      words,
      sheet: rollingSheet,
      caption({ input, moment, t }) {
        const state = rolling.stateAt(input, moment);
        if (moment.atEnd) return [];
        return state ? t.rich('rolling.stands', { i: state[0], j: state[1] }) : t.rich('table.key');
      },
    },
  }),
  defaultMethod: 'table',
  tones: { above: 'blue', left: 'orange' },
  practice: () => import('./practice'),
  solution: () => import('./Solution.svelte'),
};
