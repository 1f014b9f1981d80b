import { spelledOut, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import type { Worked } from '$lib/recurrence/weigh';
import { type Market, ROW_NAMES } from './recurrence';

const SIGNS: Partial<Record<string, string>> = { sell: '+', buy: '−' };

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
    const [price, sign] = [input.prices[i], SIGNS[option.role]];
    return {
      text: t.rich(`card.${option.role}`, { i, price }),
      formula: spelledOut({ name }, option, (balance = '0') =>
        sign ? `${balance} ${sign} ${price}` : balance,
      ),
      arrow: sign && `${sign}${price}`,
    };
  },
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
