import { variableOf } from '$lib/families/two-variables';
import { shorten } from '$lib/i18n/numbers';
import type { Words } from '$lib/lesson/words';
import type { Staircase } from './recurrence';

/** A count can have 209 digits. A step writes its own in full, once, and shortens the rest. */
export const brief = (count: bigint): string => shorten(count, 10);

export const words: Words<Staircase, bigint> = {
  sentence({ cell, t }, { state: [i], place, value }) {
    const key = place === 'base' ? `stair.${i}` : 'stair.add';
    return t.rich(key, { cell, i, value, count: brief(value) });
  },
  card: ({ t }, { role, reads: [[from]] }) => ({ text: t.rich(`stride.${role}`, { from }) }),
  call({ cell, state: [i], t }, role, caller) {
    if (!caller) return t.rich('call.root', { cell, i });
    return t.rich(`call.${role}`, { cell, i, to: caller[0] });
  },
  hit: ({ cell, state: [i], t }, value) => t.rich('call.hit', { cell, i, value }),
  verdict: ({ input: { n }, moment, t }) =>
    t.rich('verdict', { n, count: brief(moment.answer as bigint) }),
};

export const rollingWords: Words<Staircase, bigint> = {
  ...words,
  sentence({ input: { n }, t }, { state: [i], place, value }) {
    if (place === 'base') return t.rich(`rolling.${i}`, { value });
    return t.rich(i < n ? 'rolling.add' : 'rolling.top', { i, value });
  },
  name: variableOf,
};
