import { outcomeOf, type Words } from '$lib/lesson/words';
import { type Market, ROW_NAMES } from './recurrence';

export const words: Words<Market, number> = {
  name: ([s, i]) => `dp[${ROW_NAMES[s]}][${i}]`,
  sentence: ({ cell, state: [, i], t }, worked) =>
    t.rich(`${i > 0 ? worked.place : 'day'}.${outcomeOf(worked)}`, {
      cell,
      i,
      value: worked.value,
    }),
  card: ({ input: { prices }, state: [, i], t }, { role }) => ({
    text: t.rich(`card.${role}`, { i, price: prices[i] }),
    arrow: role === 'wait' ? undefined : `${role === 'sell' ? '+' : '−'}${prices[i]}`,
  }),
};
