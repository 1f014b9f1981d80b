import { grouped } from '$lib/i18n/numbers';
import type { Params } from '$lib/i18n/translate';
import type { Told, Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import { winnersOf } from '$lib/recurrence/weigh';
import { type Chain, lengthOf, searchCalls } from './recurrence';

export const nameOf = ([i, j]: State): string => (i === j ? `A${i}` : `A${i}…A${j}`);

/** The size of the one matrix that a range becomes. */
export const shapeOf = (dims: number[], [i, j]: State): string => `${dims[i]}×${dims[j + 1]}`;

const about = ({ input, state, cell }: Told<Chain>): Params => ({
  cell,
  range: nameOf(state),
  shape: shapeOf(input.dims, state),
});

export const words: Words<Chain, number> = {
  sentence(told, worked) {
    const [{ item: k = '', value }, other] = winnersOf(worked);
    const [i, j] = told.state;
    const kind = ['single', 'pair'][j - i] ?? (other ? 'tie' : 'best');
    return told.t.rich(`range.${kind}`, { ...about(told), value, count: worked.options.length, k });
  },
  card({ name, t }, { item: k = '', reads }) {
    const [left, right] = reads.map(name);
    return { text: t.rich('split.card', { k, left, right }) };
  },
  call(told, role, caller) {
    if (!caller) return told.t.rich('call.root', about(told));
    const [i, j] = told.state;
    const k = role === 'left' ? j : i - 1;
    return told.t.rich(`call.${role}`, { ...about(told), whole: nameOf(caller), k });
  },
  hit(told, value) {
    const [i, j] = told.state;
    const saved = grouped(searchCalls(j - i + 1) - 1n);
    return told.t.rich(i === j ? 'hit.single' : 'hit.range', { ...about(told), value, saved });
  },
  verdict({ input, moment, t }) {
    const value = Number(moment.answer);
    return t.rich(lengthOf(input) === 1 ? 'verdict.single' : 'verdict.chain', { value });
  },
};
