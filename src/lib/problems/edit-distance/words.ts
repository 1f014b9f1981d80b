import type { Params } from '$lib/i18n/translate';
import { spelledOut, type Told, type Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import { type Pair, prefixes } from './recurrence';

/** Which base case a state is, as the last part of a message's key. */
export function baseKind([i, j]: State): 'delete' | 'insert' | 'empty' {
  return i > 0 ? 'delete' : j > 0 ? 'insert' : 'empty';
}

const about = ({ input, state, cell }: Told<Pair>): Params => ({
  cell,
  ...prefixes.at(input, state),
});

export const words: Words<Pair, number> = {
  sentence(told, { state, place, value }) {
    const kind = place === 'base' ? `base.${baseKind(state)}` : place;
    return told.t.rich(`solved.${kind}`, { ...about(told), value });
  },
  card(told, option) {
    const { a, b } = about(told);
    const { role, reads } = option;
    return {
      text: told.t.rich(`card.${role}`, { ...prefixes.at(told.input, reads[0]), a, b }),
      formula: spelledOut(told, option, (rest) => (role === 'keep' ? rest : `${rest} + 1`)),
    };
  },
  call(told, role, caller) {
    const { a, b } = prefixes.at(told.input, caller ?? told.state);
    return told.t.rich(`call.${role || 'root'}`, { ...about(told), a, b });
  },
  hit: (told, value) => told.t.rich('hit', { ...about(told), value }),
  verdict: ({ moment, t }) => t.rich('verdict', { value: Number(moment.answer) }),
};
