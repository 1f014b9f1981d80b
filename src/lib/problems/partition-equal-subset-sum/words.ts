import { sum } from 'd3';
import type { Scene } from '$lib/figure/spec';
import type { Params, Text } from '$lib/i18n/translate';
import type { Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';
import { halfOf, isEven, type Numbers } from './recurrence';

const totals = (input: Numbers): Params => ({ total: sum(input.nums), half: halfOf(input) });

/** The last part of a message's key. */
function outcome({ state: [, s], place, options }: Worked<boolean>): string {
  if (place === 'base') return place;
  if (s === 0) return 'empty';
  if (place === 'large') return place;
  const winners = options.filter(({ won }) => won);
  return winners.length > 1 ? 'both' : (winners[0]?.role ?? 'neither');
}

/** Where the last column comes from, or why there is no table. */
export const caption = ({ input, t }: Scene<Numbers>): Text =>
  t.rich(isEven(input) ? 'total.even' : 'total.odd', totals(input));

export const words: Words<Numbers, boolean> = {
  opening: ({ input, t }) => t.rich(isEven(input) ? 'table.start' : 'table.odd'),
  sentence({ input: { nums }, cell, t }, worked) {
    const [i, s] = worked.state;
    return t.rich(`sum.${outcome(worked)}`, { cell, value: worked.value, s, x: nums[i - 1] ?? 0 });
  },
  card({ input: { nums }, state: [i], name, t }, { role, reads: [read] }) {
    const x = nums[i - 1];
    return {
      text: t.rich(`choice.${role}`, { x, rest: read[1] }),
      formula: name(read),
      arrow: role === 'take' ? `+${x}` : undefined,
    };
  },
  verdict: ({ input, moment, t }) =>
    t.rich(isEven(input) ? `verdict.${moment.answer}` : 'verdict.odd', totals(input)),
};
