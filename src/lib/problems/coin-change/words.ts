import type { Bill } from '$lib/families/coins';
import type { Words } from '$lib/lesson/words';
import { winnersOf, type Worked } from '$lib/recurrence/weigh';

/** The last part of a message's key. */
function outcome(worked: Worked<number>): string {
  const { place, value, options } = worked;
  if (place === 'base') return 'base';
  if (options.length === 0) return 'small';
  if (value === Infinity) return 'impossible';
  if (options.length === 1) return 'only';
  return winnersOf(worked).length > 1 ? 'tie' : 'best';
}

export const words: Words<Bill, number> = {
  sentence({ cell, t }, worked) {
    const { state, value } = worked;
    const coin = winnersOf(worked)[0]?.item ?? '';
    return t.rich(`amount.${outcome(worked)}`, { cell, a: state[0], value, coin });
  },
  card({ t }, { item: coin = 0, reads: [[rest]], read: [count] }) {
    const kind = rest === 0 ? 'exact' : count === Infinity ? 'impossible' : 'rest';
    return { text: t.rich(`coin.${kind}`, { coin, rest, count }), arrow: String(coin) };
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
