import { endsStrip, rangeSheet } from '$lib/families/range';
import type { EarlierRows, Sheet, Strip } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import { exact } from '$lib/i18n/numbers';
import type { State } from '$lib/recurrence/recurrence';
import type { Game } from './input';
import { numbersIn } from './words';

/** Longer rows are named by their indexes in a tree. */
const LONGEST_LABEL = 11;

function strip({ input: { nums }, t }: Scene<Game>, range: State | undefined): Strip {
  const [i, j] = range ?? [-1, nums.length];
  return {
    ...endsStrip('nums', nums, range),
    bracket: range && [i, j],
    note(index) {
      if (i !== j && (index === i || index === j)) return t(index === i ? 'end.left' : 'end.right');
    },
  };
}

export function memoSheet({ input, t }: Scene<Game>): Sheet {
  return rangeSheet(input.nums.length, t);
}

export function ownTotalSheet(scene: Scene<Game>): Sheet {
  const n = scene.input.nums.length;
  // Each call drops two numbers, so only ranges with the row's parity of length come up.
  return { ...memoSheet(scene), idle: ([i, j]) => (n - (Number(j) - Number(i))) % 2 === 0 };
}

export function tableSheet(scene: Scene<Game>, range: State | undefined): Sheet {
  return { ...memoSheet(scene), strip: strip(scene, range) };
}

export function rollingSheet(scene: Scene<Game>, range: State | undefined): Sheet {
  return {
    columnName: 'j',
    rowLabel: () => 'dp',
    mark: { key: [scene.input.nums.length - 1], label: scene.t('cell.answer') },
    strip: strip(scene, range),
    earlier: faintTable(scene, range),
  };
}

/** The full table, rebuilt from what the row held earlier. */
function faintTable({ input, moment }: Scene<Game>, [i, j]: State = [0, -1]): EarlierRows {
  const n = input.nums.length;
  // Row i is written in round n − 1 − i, from column i + 1.
  const stepOf = (row: number, column: number): number =>
    row === column ? row + 1 : moment.rounds[n - 2 - row] + column - row;
  const written = (row: number, column: number): boolean =>
    row <= column && stepOf(row, column) <= moment.known;
  return {
    count: n,
    focus: Math.max(0, i - 1),
    last: n - 1,
    label: (row) => `i = ${row}`,
    value: (row, column) =>
      written(row, column) ? moment.value([column], stepOf(row, column)) : undefined,
    look(row, column) {
      if (row > column) return undefined;
      if (row === i && column === j) return 'active';
      if (i < j && row === i + 1 && column === j) return 'blue';
      if (i < j && row === i && column === j - 1) return 'orange';
      return written(row, column) && !(row > 0 && written(row - 1, column)) ? 'held' : 'plain';
    },
  };
}

export function tree({ input: { nums }, t }: Scene<Game>): TreeLabels {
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
}
