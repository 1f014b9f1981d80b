import type { Bill } from '$lib/families/coins';
import { shorten } from '$lib/i18n/numbers';
import type { Words } from '$lib/lesson/words';

/** A count with more digits than this is written out once, and shortened elsewhere. */
const LONG = 9;

export const words: Words<Bill, bigint> = {
  sentence({ input: { coins }, cell, t }, { state: [i, a], place, value }) {
    const kind = place === 'copy' && a === 0 ? 'nothing' : place;
    const count = shorten(value, LONG);
    return t.rich(`count.${kind}`, { cell, value, count, a, coin: coins[i - 1] ?? 0 });
  },
  card({ input: { coins }, state: [i], t }, { role, reads: [read] }) {
    const facts = { coin: coins[i - 1], a: read[1] };
    return {
      text: t.rich(`choice.${role}`, facts),
      arrow: role === 'take' ? t('arrow.take', facts) : undefined,
    };
  },
  verdict: ({ input: { amount }, moment, t }) =>
    t.rich('verdict', { amount, count: shorten(moment.answer ?? 0, 24) }),
};
