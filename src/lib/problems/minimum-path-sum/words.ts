import type { Params } from '$lib/i18n/translate';
import type { Told, Words } from '$lib/lesson/words';
import type { Costs } from './recurrence';

const about = ({ input, state: [i, j], cell }: Told<Costs>): Params => ({
  cell,
  i,
  j,
  cost: input.grid[i][j],
});

export const words: Words<Costs, number> = {
  sentence(told, { place, value, options }) {
    const winners = options.filter(({ won }) => won);
    const kind = place !== 'choose' ? place : winners.length > 1 ? 'tie' : winners[0].role;
    return told.t.rich(`solved.${kind}`, { ...about(told), value });
  },
  card(told, { role, reads: [from], read: [before] }) {
    const { i, j, cost } = about(told);
    return {
      text: told.t.rich(`card.${role}`, { before, cost }),
      formula: `${told.name(from)} + grid[${i}][${j}] = ${before} + ${cost}`,
    };
  },
  call: (told, role) => told.t.rich(`call.${role || 'root'}`, about(told)),
  hit: (told, value) => told.t.rich('hit', { ...about(told), value }),
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
