import type { Words } from '$lib/lesson/words';
import { winnersOf } from '$lib/recurrence/weigh';
import { type Balloons, padded } from './recurrence';

export const words: Words<Balloons, number> = {
  sentence({ input, state: [i, j], cell, t }, worked) {
    const [{ item: k = i, value }, other] = winnersOf(worked);
    const kind = ['empty', 'single'][j - i - 1] ?? (other ? 'tie' : 'best');
    return t.rich(`range.${kind}`, { cell, value, i, j, k, number: padded(input)[k] });
  },
  card: ({ input, state: [i, j], t }, { item: k = i }) => ({
    text: t.rich('last.card', { i, j, k, number: padded(input)[k] }),
  }),
};
