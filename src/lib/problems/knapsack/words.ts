import type { Params } from '$lib/i18n/translate';
import { spelledOut, type Told, type Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';
import { itemAt } from './items';
import type { Packing } from './recurrence';

function about({ input, cell, state: [i, c] }: Told<Packing>): Params {
  const item = itemAt(input, i);
  return { ...item, cell, c, rest: c - item.w };
}

/** The last part of a message's key. */
function outcome({ place, options }: Worked<number>): string {
  if (place !== 'choose') return place;
  const winners = options.filter(({ won }) => won);
  return winners.length > 1 ? 'tie' : winners[0].role;
}

export const words: Words<Packing, number> = {
  sentence: (told, worked) =>
    told.t.rich(`item.${outcome(worked)}`, { ...about(told), value: worked.value }),
  card(told, option) {
    const facts = about(told);
    const takes = option.role === 'take';
    return {
      text: told.t.rich(`choice.${option.role}`, facts),
      formula: spelledOut(told, option, (rest) => (takes ? `${rest} + ${facts.v}` : rest)),
      arrow: takes ? `+${facts.v}` : undefined,
    };
  },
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
