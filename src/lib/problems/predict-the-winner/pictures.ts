import { rowSheet, type SheetOf, type StripOf, type TreeOf } from '$lib/families/pictures';
import { endsStrip, rangeSheet } from '$lib/families/range';
import { faintTable } from '$lib/families/rolling';
import { exact } from '$lib/i18n/numbers';
import type { State } from '$lib/recurrence/recurrence';
import type { Game } from './input';
import { numbersIn } from './words';

/** Longer rows are named by their indexes in a tree. */
const LONGEST_LABEL = 11;

const strip: StripOf<Game> = ({ input: { nums }, t }, range) => {
  const [i, j] = range ?? [-1, nums.length];
  return {
    ...endsStrip('nums', nums, range),
    bracket: range && [i, j],
    note(index) {
      if (i !== j && (index === i || index === j)) return t(index === i ? 'end.left' : 'end.right');
    },
  };
};

export const memoSheet: SheetOf<Game> = ({ input, t }) => rangeSheet(input.nums.length, t);

export const ownTotalSheet: SheetOf<Game> = (scene) => {
  const n = scene.input.nums.length;
  // Each call drops two numbers, so only ranges with the row's parity of length come up.
  return {
    ...memoSheet(scene, undefined),
    idle: ([i, j]) => (n - (Number(j) - Number(i))) % 2 === 0,
  };
};

export const tableSheet: SheetOf<Game> = (scene, range) => ({
  ...memoSheet(scene, undefined),
  strip: strip(scene, range),
});

export const rollingSheet: SheetOf<Game> = (scene, range) => {
  const { input, moment, t } = scene;
  const n = input.nums.length;
  // Row i is written in round n − 1 − i, from column i + 1.
  const stepOf = (i: number, j: number): number | undefined =>
    i > j ? undefined : i === j ? i + 1 : moment.rounds[n - 2 - i] + j - i;
  return {
    ...rowSheet('j', n - 1, t),
    strip: strip(scene, range),
    earlier: faintTable(moment, range, { rows: n, direction: -1, stepOf }),
  };
};

export const tree: TreeOf<Game> = ({ input: { nums }, t }) => {
  const spelled = ([i, j]: State): string =>
    nums
      .slice(i, j + 1)
      .map(exact)
      .join(' ');
  const whole = spelled([0, nums.length - 1]).length;
  const short = whole <= LONGEST_LABEL;
  return {
    width: short ? whole : 2 * String(nums.length - 1).length + 3,
    label: (key) => (short ? spelled(key as State) : `(${key.join(',')})`),
    describe: (key) =>
      t('tree.range', { i: key[0], j: key[1], numbers: numbersIn(nums, key as State) }),
  };
};
