import { endingVerdict, type List } from '$lib/families/ending';
import type { Words } from '$lib/lesson/words';
import { winnersOf, type Worked } from '$lib/recurrence/weigh';

/** The last part of a message's key. */
function outcome(worked: Worked<number>): string {
  if (worked.place === 'base') return worked.state[0] === 0 ? 'first' : 'alone';
  if (worked.options.length === 1) return 'only';
  return winnersOf(worked).length > 1 ? 'tie' : 'best';
}

export const words: Words<List, number> = {
  sentence({ input: { nums }, state: [i], cell, t }, worked) {
    const [{ item: j = i, value }] = winnersOf(worked);
    return t.rich(`end.${outcome(worked)}`, { cell, value, x: nums[i], before: nums[j] });
  },
  card: ({ input: { nums }, state: [i], t }, { item: j = i }) => ({
    text: t.rich('card.extend', { x: nums[i], before: nums[j], j }),
  }),
  verdict: endingVerdict,
};
