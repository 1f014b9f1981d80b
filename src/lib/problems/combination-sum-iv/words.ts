import { shorten } from '$lib/i18n/numbers';
import type { Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';
import type { Goal } from './recurrence';

/** The last part of a message's key. */
function outcome({ place, value, options }: Worked<bigint>): string {
  if (place === 'base') return place;
  if (options.length === 0) return 'small';
  if (value === 0n) return 'none';
  return options.length === 1 ? 'only' : 'add';
}

export const words: Words<Goal, bigint> = {
  sentence({ cell, t }, worked) {
    const { state, value, options } = worked;
    const facts = { cell, value, sum: state[0], x: options[0]?.item ?? 0 };
    return t.rich(`sum.${outcome(worked)}`, facts);
  },
  card: ({ t }, { item: x = 0, reads: [read] }) => ({
    text: t.rich('choice.last', { x, rest: read[0] }),
    arrow: String(x),
  }),
  verdict: ({ input: { target }, moment, t }) =>
    t.rich('verdict', { target, count: shorten(moment.answer ?? 0, 24) }),
};
