import type { Words } from '$lib/lesson/words';
import { type Balloons, padded } from './recurrence';

export const words: Words<Balloons, number> = {
  sentence({ input, state: [i, j], cell, t }, { value, options }) {
    const winners = options.filter(({ won }) => won);
    const k = winners[0].item ?? i;
    const kind = ['empty', 'single'][j - i - 1] ?? (winners.length > 1 ? 'tie' : 'best');
    return t.rich(`range.${kind}`, { cell, value, i, j, k, number: padded(input)[k] });
  },
  card({ input, state: [i, j], t }, { item: k = i, read }) {
    const v = padded(input);
    return {
      text: t.rich('last.card', { i, j, k, number: v[k] }),
      formula: `${read.join(' + ')} + ${v[i]}×${v[k]}×${v[j]}`,
    };
  },
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
