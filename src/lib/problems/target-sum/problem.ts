import { sum } from 'd3';
import type { Problem } from '$lib/lesson/problem';
import { forwardFigure } from './figures/forward';
import { memoFigure, searchFigure } from './figures/search';
import { sweepFigure } from './figures/sweep';
import { tableFigure } from './figures/table';
import { type Puzzle, rules } from './input';

export const problem: Problem<Puzzle> = {
  ...rules,
  presets: {
    three: { nums: [1, 2, 3, 4, 5], target: 3n },
    ones: { nums: [1, 1, 1, 1, 1], target: 3n },
    zeros: { nums: [0, 0, 1, 2], target: 1n },
    odd: { nums: [1, 1, 1, 1], target: 3n },
  },
  random(draw) {
    const nums = Array.from(
      { length: 4 + Math.floor(draw() * 2) },
      () => 1 + Math.floor(draw() * 4),
    );
    // Some choice of signs reaches it, so there is always something to count.
    return { nums, target: BigInt(sum(nums, (x) => (draw() < 0.5 ? x : -x))) };
  },
  figures: {
    search: searchFigure,
    memo: memoFigure,
    table: tableFigure,
    sweep: sweepFigure,
    forward: forwardFigure,
  },
  defaultMethod: 'sweep',
  // To take a number into the subset is to give it a plus sign.
  tones: { plus: 'blue', minus: 'orange', take: 'blue', skip: 'orange' },
};
