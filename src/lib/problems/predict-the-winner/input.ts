import { grouped } from '$lib/i18n/numbers';
import { numberList } from '$lib/input/field';
import type { InputRules } from '$lib/input/read-input';
import { Refusal } from '$lib/input/refusal';

export type Game = { nums: number[] };

/** A thousand of these still add up exactly in a double. */
const LARGEST = 1_000_000_000;

export const rules: InputRules<Game> = {
  fields: {
    nums: numberList({
      most: 1000,
      check(value, text) {
        if (value > LARGEST || value < -LARGEST) {
          throw new Refusal('input.range', { text, limit: grouped(LARGEST) });
        }
      },
    }),
  },
  defaults: { nums: [1, 5, 233, 7] },
};
