import { sum } from 'd3';
import type { Scene } from '$lib/figure/spec';
import type { Params, Text } from '$lib/i18n/translate';
import type { Words } from '$lib/lesson/words';
import { winnersOf, type Worked } from '$lib/recurrence/weigh';
import { halfOf, isEven, type Numbers } from './recurrence';

const totals = (input: Numbers): Params => ({ total: sum(input.nums), half: halfOf(input) });

/** The last part of a message's key. */
function outcome(worked: Worked<boolean>): string {
  const { state, place } = worked;
  if (place !== 'base' && state[1] === 0) return 'empty';
  if (place !== 'choose') return place;
  const [winner, other] = winnersOf(worked);
  return other ? 'both' : (winner?.role ?? 'neither');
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
  card({ input: { nums }, state: [i], t }, { role, reads: [read] }) {
    const x = nums[i - 1];
    return {
      text: t.rich(`choice.${role}`, { x, rest: read[1] }),
      arrow: role === 'take' ? `+${x}` : undefined,
    };
  },
  verdict: ({ input, moment, t }) =>
    t.rich(isEven(input) ? `verdict.${moment.answer}` : 'verdict.odd', totals(input)),
};
