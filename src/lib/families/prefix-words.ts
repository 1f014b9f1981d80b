import type { Params } from '../i18n/translate';
import type { Told, Words } from '../lesson/words';
import type { Value } from '../values/value';
import type { Prefixes, Sequences } from './prefixes';

/** The sentences of a lesson on two sequences. Each message has the slots of `Prefixes.at`. */
export function prefixWords<N extends string, V extends Value>(
  prefixes: Prefixes<N>,
): Required<Pick<Words<Sequences<N>, V>, 'sentence' | 'card' | 'call' | 'hit'>> {
  const about = ({ input, state, cell }: Told<Sequences<N>>): Params => ({
    cell,
    ...prefixes.at(input, state),
  });
  return {
    sentence: (told, { place, value }) => told.t.rich(`solved.${place}`, { ...about(told), value }),
    // A card and a call speak of the prefixes that are left, and of the items that were decided on.
    card(told, { role, reads: [rest] }) {
      const { a, b } = about(told);
      return { text: told.t.rich(`card.${role}`, { ...prefixes.at(told.input, rest), a, b }) };
    },
    call(told, role, caller) {
      const { a, b } = prefixes.at(told.input, caller ?? told.state);
      return told.t.rich(`call.${role || 'root'}`, { ...about(told), a, b });
    },
    hit: (told, value) => told.t.rich('hit', { ...about(told), value }),
  };
}
