import { range } from 'd3';
import { within } from '$lib/input/field';
import { grid } from '$lib/input/grid';
import { figuresOf } from '$lib/lesson/figures';
import type { Problem } from '$lib/lesson/problem';
import { sheet } from './pictures';
import { type Obstacles, table } from './recurrence';
import { words } from './words';

const obstacles = (...rows: number[][]): Obstacles => ({ grid: rows });
const defaults = obstacles([0, 0, 0, 1, 0], [0, 0, 0, 0, 0], [0, 1, 0, 0, 0], [0, 0, 0, 0, 0]);

export const problem: Problem<Obstacles> = {
  fields: {
    grid: grid({
      rows: 100,
      columns: 100,
      check: within(0, 1),
      aliases: ['obstacleGrid'],
      isBinary: true,
    }),
  },
  defaults,
  presets: {
    edge: defaults,
    clear: obstacles([0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]),
    wall: obstacles([0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0]),
    start: obstacles([1, 0, 0], [0, 0, 0]),
  },
  random: (draw) => ({
    grid: range(4).map((i) => range(5).map((j) => (i + j > 0 && draw() < 0.12 ? 1 : 0))),
  }),
  figures: figuresOf<Obstacles, bigint>({
    table: { solver: table, words, sheet, caption: ({ t }) => t.rich('table.key') },
  }),
  defaultMethod: 'table',
  tones: { above: 'blue', left: 'orange' },
  practice: () => import('./practice'),
};
