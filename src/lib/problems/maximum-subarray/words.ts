import { endingVerdict, type List } from '$lib/families/ending';
import { outcomeOf, type Words } from '$lib/lesson/words';

export const words: Words<List, number> = {
  sentence({ input: { nums }, cell, t }, worked) {
    const { state, value, options } = worked;
    const [before = 0] = options[0].read;
    return t.rich(`solved.${outcomeOf(worked)}`, { cell, value, before, x: nums[state[0]] });
  },
  card: ({ input: { nums }, state: [i], t }, { role }) => ({
    text: t.rich(`card.${role}`, { x: nums[i] }),
  }),
  verdict: endingVerdict,
};
