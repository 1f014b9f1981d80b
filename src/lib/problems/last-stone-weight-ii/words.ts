import { sum } from 'd3';
import type { Params } from '$lib/i18n/translate';
import { spelledOut, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import type { Worked } from '$lib/recurrence/weigh';
import { halfOf, type Heap } from './recurrence';

/** The slots of any message about a cell. */
export function about({ stones }: Heap, [i, c]: State): Params {
  const x = stones[i - 1] ?? 0;
  return { i, c, x, rest: c - x };
}

/** The last part of a message's key. */
function outcome({ place, options }: Worked<number>): string {
  if (place !== 'choose') return place;
  const winners = options.filter(({ won }) => won);
  return winners.length > 1 ? 'tie' : winners[0].role;
}

export const words: Words<Heap, number> = {
  opening: ({ input, t }) =>
    t.rich('table.start', { total: sum(input.stones), half: halfOf(input) }),
  sentence: ({ input, state, cell, t }, worked) =>
    t.rich(`stone.${outcome(worked)}`, { ...about(input, state), cell, value: worked.value }),
  card(told, option) {
    const facts = about(told.input, told.state);
    const gain = option.role === 'take' ? facts.x : undefined;
    return {
      text: told.t.rich(`choice.${option.role}`, facts),
      formula: spelledOut(told, option, (rest) => (gain ? `${rest} + ${gain}` : rest)),
      arrow: gain ? `+${gain}` : undefined,
    };
  },
  verdict({ input, moment, t }) {
    const gap = Number(moment.answer);
    const light = (sum(input.stones) - gap) / 2;
    return t.rich('verdict', { gap, light, heavy: light + gap });
  },
};
