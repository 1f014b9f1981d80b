import { sum } from 'd3';
import { grouped } from '$lib/i18n/numbers';
import { numberList, wholeNumber } from '$lib/input/field';
import type { InputRules } from '$lib/input/read-input';
import { Refusal } from '$lib/input/refusal';

export type Puzzle = { nums: number[]; target: bigint };

const LARGEST_SUM = 10_000;
const limit = grouped(LARGEST_SUM);

export const rules: InputRules<Puzzle> = {
  fields: {
    nums: numberList({
      most: 200,
      check(value, text) {
        if (value < 0) throw new Refusal('input.negative', { text });
        if (value > LARGEST_SUM) throw new Refusal('input.large', { text, limit });
      },
    }),
    target: wholeNumber(['S']),
  },
  defaults: { nums: [1, 2, 3, 4, 5], target: 3n },
  check({ nums }) {
    if (sum(nums) > LARGEST_SUM) throw new Refusal('input.sum', { sum: grouped(sum(nums)), limit });
  },
};
