import { spelledOut, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import type { Worked } from '$lib/recurrence/weigh';
import { type Market, ROW_NAMES } from './recurrence';

const name = ([s, i]: State): string => `dp[${ROW_NAMES[s]}][${i}]`;

function sentenceKey({ place, options }: Worked<number>): string {
  if (options.length === 1) return `day.${place}`;
  const winners = options.filter(({ won }) => won);
  return `${place}.${winners.length > 1 ? 'tie' : winners[0].role}`;
}

export const words: Words<Market, number> = {
  sentence: ({ state, t }, worked) =>
    t.rich(sentenceKey(worked), { cell: name(state), i: state[1], value: worked.value }),
  card({ input, state: [, i], t }, option) {
    const price = input.prices[i];
    const text = t.rich(`card.${option.role}`, { i, price });
    if (option.role === 'wait') return { text, formula: name(option.reads[0]) };

    const sign = option.role === 'sell' ? '+' : '−';
    // The purchase on day 0 reads no cell.
    const term = (balance: string = '0'): string => `${balance} ${sign} ${price}`;
    return { text, formula: spelledOut({ name }, option, term), arrow: `${sign}${price}` };
  },
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
