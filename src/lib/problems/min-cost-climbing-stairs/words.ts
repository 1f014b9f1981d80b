import { spelledOut, type Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';
import type { Stairs } from './recurrence';

/** The last part of a message's key. */
function outcome({ place, options }: Worked<number>): string {
  if (place === 'base') return place;
  const winners = options.filter(({ won }) => won);
  return winners.length > 1 ? 'tie' : winners[0].role;
}

export const words: Words<Stairs, number> = {
  sentence: ({ cell, state: [i], t }, worked) =>
    t.rich(`stair.${outcome(worked)}`, { cell, i, value: worked.value }),
  card(told, option) {
    const [[from]] = option.reads;
    const toll = told.input.cost[from];
    return {
      text: told.t.rich(`card.${option.role}`, { from, toll }),
      formula: spelledOut(told, option, (paid) => `${paid} + ${toll}`),
      arrow: `+${toll}`,
    };
  },
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
