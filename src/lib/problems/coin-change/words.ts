import type { Bill } from '$lib/families/coins';
import { spelledOut, type Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';

/** The last part of a message's key. */
function outcome({ place, value, options }: Worked<number>): string {
  if (place === 'base') return 'base';
  if (options.length === 0) return 'small';
  if (value === Infinity) return 'impossible';
  if (options.length === 1) return 'only';
  return options.filter(({ won }) => won).length > 1 ? 'tie' : 'best';
}

export const words: Words<Bill, number> = {
  sentence({ cell, t }, worked) {
    const { state, value, options } = worked;
    const coin = options.find(({ won }) => won)?.item ?? '';
    return t.rich(`amount.${outcome(worked)}`, { cell, a: state[0], value, coin });
  },
  card(told, option) {
    const { item: coin = 0, reads, read } = option;
    const [[rest], count] = [reads[0], read[0]];
    const kind = rest === 0 ? 'exact' : count === Infinity ? 'impossible' : 'rest';
    return {
      text: told.t.rich(`coin.${kind}`, { coin, rest, count }),
      formula: spelledOut(told, option, (fewest) => `${fewest} + 1`),
      arrow: String(coin),
    };
  },
  call({ cell, state: [a], t }, _, caller) {
    if (!caller) return t.rich('call.root', { cell, a });
    return t.rich('call.coin', { cell, a, owed: caller[0], coin: caller[0] - a });
  },
  hit: ({ cell, state: [a], t }, value) => t.rich('call.hit', { cell, a, value }),
  verdict({ input: { amount }, moment, t }) {
    const count = Number(moment.answer);
    return t.rich(count < 0 ? 'verdict.impossible' : 'verdict.paid', { amount, count });
  },
};
