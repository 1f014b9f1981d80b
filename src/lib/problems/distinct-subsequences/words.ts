import { spelledOut, type Words } from '$lib/lesson/words';
import { type Pair, prefixes } from './recurrence';

export const words: Words<Pair, bigint> = {
  sentence({ input, state, cell, t }, { place, value }) {
    const kind = state[1] === 0 ? 'empty' : place;
    return t.rich(`solved.${kind}`, { ...prefixes.at(input, state), cell, value });
  },
  card(told, option) {
    const { input, state, t } = told;
    const { a } = prefixes.at(input, state);
    return {
      text: t.rich(`card.${option.role}`, { ...prefixes.at(input, option.reads[0]), a }),
      formula: spelledOut(told, option, (ways) => ways),
    };
  },
  verdict: ({ moment, t }) => t.rich('verdict', { value: moment.answer as bigint }),
};
