import { outcomeOf, type Words } from '$lib/lesson/words';
import type { Stairs } from './recurrence';

export const words: Words<Stairs, number> = {
  sentence: ({ cell, state: [i], t }, worked) =>
    t.rich(`stair.${outcomeOf(worked)}`, { cell, i, value: worked.value }),
  card: ({ input: { cost }, t }, { role, reads: [[from]] }) => ({
    text: t.rich(`card.${role}`, { from, toll: cost[from] }),
    arrow: `+${cost[from]}`,
  }),
};
