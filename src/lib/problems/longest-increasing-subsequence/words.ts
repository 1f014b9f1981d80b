import { endingVerdict, type List } from '$lib/families/ending';
import { spelledOut, type Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';

/** The last part of a message's key. */
function outcome({ state: [i], place, options }: Worked<number>): string {
  if (place === 'base') return i === 0 ? 'first' : 'alone';
  if (options.length === 1) return 'only';
  return options.filter(({ won }) => won).length > 1 ? 'tie' : 'best';
}

export const words: Words<List, number> = {
  sentence({ input: { nums }, cell, t }, worked) {
    const { state, value, options } = worked;
    const [j] = options.find(({ won }) => won)?.reads[0] ?? state;
    return t.rich(`end.${outcome(worked)}`, { cell, value, x: nums[state[0]], before: nums[j] });
  },
  card(told, option) {
    const { input, state, t } = told;
    const [j] = option.reads[0];
    return {
      text: t.rich('card.extend', { x: input.nums[state[0]], before: input.nums[j], j }),
      formula: spelledOut(told, option, (longest) => `${longest} + 1`),
    };
  },
  verdict: endingVerdict,
};
