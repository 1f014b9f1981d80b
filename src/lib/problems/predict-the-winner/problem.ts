import type { Problem } from '$lib/lesson/problem';
import { ownTotalFigure } from './figures/own-total';
import { rollingFigure } from './figures/rolling';
import { memoFigure, searchFigure } from './figures/search';
import { tableFigure } from './figures/table';
import { type Game, rules } from './input';

export const problem: Problem<Game> = {
  ...rules,
  presets: {
    greedy: { nums: [1, 5, 233, 7] },
    tie: { nums: [2, 4, 2] },
    second: { nums: [1, 5, 2] },
    disputed: { nums: [0, 0, 7, 6, 5, 6, 1] },
  },
  random: (draw) => ({
    nums: Array.from({ length: 4 + Math.floor(draw() * 3) }, () => 1 + Math.floor(draw() * 20)),
  }),
  figures: {
    search: searchFigure,
    memo: memoFigure,
    table: tableFigure,
    rolling: rollingFigure,
    'own-total': ownTotalFigure,
  },
  defaultMethod: 'table',
  tones: { left: 'blue', right: 'orange' },
};
