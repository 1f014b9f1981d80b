import { prefix } from '$lib/families/prefixes';
import type { Words } from '$lib/lesson/words';
import { bestCell } from './pictures';
import { type Pair, prefixes } from './recurrence';

/** The run of this length that ends the first i numbers. */
const runOf = (nums: number[], i: number, length: number): string =>
  prefix(nums.slice(i - length, i), length);

export const words: Words<Pair, number> = {
  sentence({ input, state, cell, t }, { place, value }) {
    const run = runOf(input.nums1, state[0], value);
    return t.rich(`solved.${place}`, { ...prefixes.at(input, state), cell, value, run });
  },
  card: ({ input, state, t }) => ({ text: t.rich('card.extend', prefixes.at(input, state)) }),
  verdict(scene) {
    const { input, moment, t } = scene;
    const best = bestCell(scene);
    if (!best) return t.rich('verdict.none');
    const [[i, j], value] = [best, Number(moment.answer)];
    return t.rich('verdict', { value, cell: `dp[${i}][${j}]`, run: runOf(input.nums1, i, value) });
  },
};
