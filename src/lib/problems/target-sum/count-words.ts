// The sentences of the three tables.
import { exact, listed, shorten } from '$lib/i18n/numbers';
import type { Params } from '$lib/i18n/translate';
import type { Told, Words } from '$lib/lesson/words';
import type { Weighed, Worked } from '$lib/recurrence/weigh';
import type { Puzzle } from './input';
import { opening } from './reduction';
import { verdict } from './sign-words';
import { counterOf, subsetAt } from './subsets';

/** A card spells out its subsets while they are this few; the inspector lists the rest. */
const SPELLED = 3;
const SPELLED_NUMBERS = 8;
/** A count with more digits than this is written out once, and shortened elsewhere. */
const LONG = 9;

/** The cell, its sum and the numbers in its formula. */
export function factsOf(
  { input, state: [i, s], cell }: Told<Puzzle>,
  { value, options }: Worked<bigint>,
): Params {
  const count = exact(value);
  const isShort = options.length > 1 && count.length <= LONG;
  const parts = isShort ? [options.map((option) => option.value).join(' + ')] : [];
  return {
    formula: [cell, ...parts, count].join(' = '),
    count: shorten(value, LONG),
    s,
    x: input.nums[i - 1] ?? 0,
  };
}

function spelled(
  { input: { nums }, moment }: Told<Puzzle>,
  { role, reads: [state], value }: Weighed<bigint>,
): string {
  const [used, sum] = state;
  if (value === 0n || value > SPELLED || used >= SPELLED_NUMBERS) return '';

  const subsets = Array.from({ length: Number(value) }, (_, rank) =>
    subsetAt(nums, counterOf(moment), used, sum, BigInt(rank)).map((index) => nums[index]),
  );
  const show = (sets: number[][]): string =>
    sets.map((set) => `{${listed(set).replaceAll(', ', ',')}}`).join(' ');
  if (role === 'skip') return `: ${show(subsets)}`;
  return `: ${show(subsets)} → ${show(subsets.map((set) => [...set, nums[used]]))}`;
}

export const countWords: Words<Puzzle, bigint> = {
  sentence(told, worked) {
    const facts = factsOf(told, worked);
    return told.t.rich(
      `count.${worked.place === 'add' && facts.x === 0 ? 'zero' : worked.place}`,
      facts,
    );
  },
  card(told, option) {
    const {
      role,
      reads: [[used, s]],
    } = option;
    const x = told.input.nums[used];
    return {
      text: told.t.rich(`choice.${role}`, { x, s }),
      aside: spelled(told, option),
      arrow: role === 'take' ? told.t('arrow.take', { x }) : undefined,
    };
  },
  opening,
  verdict,
};

export const sweepWords: Words<Puzzle, bigint> = {
  ...countWords,
  sentence(told, worked) {
    const { moment, t } = told;
    // The last write is at the left of the row, and the answer is at the right.
    const end = moment.atEnd ? t.rich('sweep.end', { goal: moment.table.cells.count - 1 }) : [];
    return [...countWords.sentence(told, worked), ...end];
  },
};
