import type { Params } from '$lib/i18n/translate';
import { spelledOut, type Told, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import { type Pair, prefixes } from './recurrence';

const about = ({ input, state, cell }: Told<Pair>): Params => ({
  cell,
  ...prefixes.at(input, state),
});

export const words: Words<Pair, number> = {
  sentence: (told, { place, value }) => told.t.rich(`solved.${place}`, { ...about(told), value }),
  card(told, option) {
    const { a, b } = about(told);
    const { role, reads } = option;
    return {
      text: told.t.rich(`card.${role}`, { ...prefixes.at(told.input, reads[0]), a, b }),
      formula: spelledOut(told, option, (rest) => (role === 'join' ? `${rest} + 1` : rest)),
    };
  },
  call(told, role, caller) {
    const { a, b } = prefixes.at(told.input, caller ?? told.state);
    return told.t.rich(`call.${role || 'root'}`, { ...about(told), a, b });
  },
  hit: (told, value) => told.t.rich('hit', { ...about(told), value }),
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};

/** What the listings call a row, while row `i` is worked out. */
export const rowName = (row: number, i: number): string => ['current', 'previous'][i - row] ?? '';

function inTwoRows(told: Told<Pair>): Told<Pair> {
  const name = ([row, j]: State): string => `${rowName(row, told.state[0])}[${j}]`;
  return { ...told, name, cell: name(told.state) };
}

export const rollingWords: Words<Pair, number> = {
  ...words,
  sentence(told, worked) {
    const [i, j] = told.state;
    if (i === 0 || j > 0) return words.sentence(inTwoRows(told), worked);
    return told.t.rich('solved.newRow', { a: about(told).a, value: worked.value });
  },
  card: (told, option) => words.card(inTwoRows(told), option),
};
