import type { Sheet, Strip } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import { exact, listed } from '$lib/i18n/numbers';
import type { Translate } from '$lib/i18n/translate';
import type { Key } from '$lib/trace/key';
import type { Game } from '../input';

/** The numbers from nums[i] to nums[j]: the state of every method here. */
export type Range = [i: number, j: number];

/** Longer rows are named by their indexes in a tree. */
const LONGEST_LABEL = 11;

export function asRange(key: Key): Range {
  return [Number(key[0]), Number(key[1])];
}

export function numbersIn(nums: number[], [i, j]: Range): string {
  return listed(nums.slice(i, j + 1));
}

/** The input above the table, with the range and its two ends picked out. */
export function rangeStrip(nums: number[], range: Range | undefined, t: Translate): Strip {
  const [i, j] = range ?? [-1, nums.length];
  return {
    label: 'nums',
    items: nums,
    aligned: true,
    bracket: range,
    look(index) {
      if (index < i || index > j) return 'spent';
      if (i === j) return 'active';
      return index === i ? 'blue' : index === j ? 'orange' : 'plain';
    },
    note(index) {
      if (i !== j && (index === i || index === j)) return t(index === i ? 'end.left' : 'end.right');
    },
  };
}

/** A table with a cell for each range. */
export function rangeSheet({ input, t }: Scene<Game>): Sheet {
  return {
    columnName: 'j',
    rowLabel: ([i]) => `i = ${i}`,
    used: ([i, j]) => i <= j,
    mark: { key: [0, input.nums.length - 1], label: t('cell.answer') },
  };
}

export function rangeTree({ input: { nums }, t }: Scene<Game>): TreeLabels {
  const spelled = ([i, j]: Range): string =>
    nums
      .slice(i, j + 1)
      .map(exact)
      .join(' ');
  const whole = spelled([0, nums.length - 1]).length;
  const short = whole <= LONGEST_LABEL;
  return {
    width: short ? whole : 2 * String(nums.length - 1).length + 3,
    label: (key) => (short ? spelled(asRange(key)) : `(${key.join(',')})`),
    describe: (key) =>
      t('tree.range', { i: key[0], j: key[1], numbers: numbersIn(nums, asRange(key)) }),
  };
}
