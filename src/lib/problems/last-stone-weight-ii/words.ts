import { sum } from 'd3';
import type { Params } from '$lib/i18n/translate';
import { outcomeOf, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import { halfOf, type Heap } from './recurrence';

/** The slots of any message about a cell. */
export function about({ stones }: Heap, [i, c]: State): Params {
  const x = stones[i - 1] ?? 0;
  return { i, c, x, rest: c - x };
}

export const words: Words<Heap, number> = {
  opening: ({ input, t }) =>
    t.rich('table.start', { total: sum(input.stones), half: halfOf(input) }),
  sentence: ({ input, state, cell, t }, worked) =>
    t.rich(`stone.${outcomeOf(worked)}`, { ...about(input, state), cell, value: worked.value }),
  card: ({ input, state, t }, { role }) => ({
    text: t.rich(`choice.${role}`, about(input, state)),
    arrow: role === 'take' ? `+${about(input, state).x}` : undefined,
  }),
  verdict({ input, moment, t }) {
    const gap = Number(moment.answer);
    const light = (sum(input.stones) - gap) / 2;
    return t.rich('verdict', { gap, light, heavy: light + gap });
  },
};
