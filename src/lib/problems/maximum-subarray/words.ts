import { endingVerdict, type List } from '$lib/families/ending';
import { operand } from '$lib/i18n/numbers';
import { spelledOut, type Words } from '$lib/lesson/words';

export const words: Words<List, number> = {
  sentence({ input: { nums }, cell, t }, { state: [i], value, options }) {
    const winners = options.filter(({ won }) => won);
    const kind = winners.length > 1 ? 'tie' : winners[0].role;
    const [before = 0] = options[0].read;
    return t.rich(`solved.${kind}`, { cell, value, before, x: nums[i] });
  },
  card(told, option) {
    const [i] = told.state;
    const x = told.input.nums[i];
    return {
      text: told.t.rich(`card.${option.role}`, { x }),
      formula:
        option.role === 'extend'
          ? spelledOut(told, option, (before) => `${before} + ${operand(x)}`)
          : `nums[${i}]`,
    };
  },
  verdict: endingVerdict,
};
