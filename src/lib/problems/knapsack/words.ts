import type { Params } from '$lib/i18n/translate';
import { outcomeOf, type Told, type Words } from '$lib/lesson/words';
import { itemAt } from './items';
import type { Packing } from './recurrence';

function about({ input, cell, state: [i, c] }: Told<Packing>): Params {
  const item = itemAt(input, i);
  return { ...item, cell, c, rest: c - item.w };
}

export const words: Words<Packing, number> = {
  sentence: (told, worked) =>
    told.t.rich(`item.${outcomeOf(worked)}`, { ...about(told), value: worked.value }),
  card: (told, { role }) => ({
    text: told.t.rich(`choice.${role}`, about(told)),
    arrow: role === 'take' ? `+${about(told).v}` : undefined,
  }),
  call(told, role, caller) {
    if (!caller) return told.t.rich('call.root', about(told));
    const { i: item, w } = itemAt(told.input, caller[0]);
    const key = w > caller[1] ? 'heavy' : role;
    return told.t.rich(`call.${key}`, { ...about(told), item, w });
  },
  hit: (told, value) => told.t.rich('call.hit', { ...about(told), value }),
  verdict: ({ input: { capacity }, moment, t }) =>
    t.rich('verdict', { capacity, value: Number(moment.answer) }),
};
