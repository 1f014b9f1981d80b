import type { Params } from '$lib/i18n/translate';
import { outcomeOf, type Told, type Words } from '$lib/lesson/words';
import type { Costs } from './recurrence';

const about = ({ input, state: [i, j], cell }: Told<Costs>): Params => ({
  cell,
  i,
  j,
  cost: input.grid[i][j],
});

export const words: Words<Costs, number> = {
  sentence: (told, worked) =>
    told.t.rich(`solved.${outcomeOf(worked)}`, { ...about(told), value: worked.value }),
  card: (told, { role, read: [before] }) => ({
    text: told.t.rich(`card.${role}`, { ...about(told), before }),
  }),
  call: (told, role) => told.t.rich(`call.${role || 'root'}`, about(told)),
  hit: (told, value) => told.t.rich('hit', { ...about(told), value }),
};
