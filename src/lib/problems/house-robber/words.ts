import { variableOf } from '$lib/families/two-variables';
import { spelledOut, type Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';
import type { Houses } from './recurrence';

/** The last part of a message's key. */
function outcome({ place, options }: Worked<number>): string {
  if (place !== 'choose') return place;
  const winners = options.filter(({ won }) => won);
  return winners.length > 1 ? 'tie' : winners[0].role;
}

export const words: Words<Houses, number> = {
  sentence: ({ cell, state: [i], t }, worked) =>
    t.rich(`house.${outcome(worked)}`, { cell, i, value: worked.value }),
  card(told, option) {
    const [i] = told.state;
    const money = told.input.nums[i - 1];
    const isTaken = option.role === 'take';
    return {
      text: told.t.rich(`card.${option.role}`, { i, neighbour: i - 1 }),
      formula: spelledOut(told, option, (rest) => (isTaken ? `${rest} + ${money}` : rest)),
      arrow: isTaken ? `+${money}` : undefined,
    };
  },
  call: ({ cell, state: [i], t }, role, caller) =>
    t.rich(`call.${role || 'root'}`, { cell, i, house: caller?.[0] ?? i, neighbour: i + 1 }),
  hit: ({ cell, t }, value) => t.rich('call.hit', { cell, value }),
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};

/** The same sentences, with the names of variables in place of cells. */
export const rollingWords: Words<Houses, number> = {
  ...words,
  sentence(told, worked) {
    const cell = ['before', 'last'][told.state[0]] ?? 'current';
    return words.sentence({ ...told, cell }, worked);
  },
  card: (told, option) =>
    words.card({ ...told, name: (read) => variableOf(told.state, read) }, option),
};
