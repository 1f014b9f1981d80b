import type { Words } from '$lib/lesson/words';
import type { Obstacles } from './recurrence';

export const words: Words<Obstacles, bigint> = {
  sentence({ cell, t }, { place, value }) {
    const isCutOff = value === 0n && place !== 'blocked';
    return t.rich(`solved.${isCutOff ? 'cut' : place}`, { cell, value });
  },
  card: ({ state: [i, j], t }, { role }) => ({ text: t.rich(`card.${role}`, { i, j }) }),
  verdict: ({ moment, t }) =>
    t.rich(moment.answer === 0n ? 'verdict.none' : 'verdict', { value: moment.answer as bigint }),
};
