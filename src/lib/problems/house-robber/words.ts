import { variableOf } from '$lib/families/two-variables';
import { outcomeOf, type Words } from '$lib/lesson/words';
import type { Houses } from './recurrence';

export const words: Words<Houses, number> = {
  sentence: ({ cell, state: [i], t }, worked) =>
    t.rich(`house.${outcomeOf(worked)}`, { cell, i, value: worked.value }),
  card: ({ input: { nums }, state: [i], t }, { role }) => ({
    text: t.rich(`card.${role}`, { i, neighbour: i - 1 }),
    arrow: role === 'take' ? `+${nums[i - 1]}` : undefined,
  }),
  call: ({ cell, state: [i], t }, role, caller) =>
    t.rich(`call.${role || 'root'}`, { cell, i, house: caller?.[0] ?? i, neighbour: i + 1 }),
  hit: ({ cell, t }, value) => t.rich('call.hit', { cell, value }),
};

export const rollingWords: Words<Houses, number> = { ...words, name: variableOf };
