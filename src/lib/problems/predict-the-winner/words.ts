import { sum } from 'd3';
import { grouped, listed } from '$lib/i18n/numbers';
import type { Params } from '$lib/i18n/translate';
import type { Told, Words } from '$lib/lesson/words';
import type { State } from '$lib/recurrence/recurrence';
import type { Game } from './input';
import { searchCalls } from './recurrence';

/** The last part of a message's key. */
export function standing(lead: number): 'ahead' | 'behind' | 'level' {
  return lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
}

export function numbersIn(nums: number[], [i, j]: State): string {
  return listed(nums.slice(i, j + 1));
}

const about = ({ input, state, cell }: Told<Game>): Params => ({
  cell,
  numbers: numbersIn(input.nums, state),
});
const endOf = (role: string, [i, j]: State): number => (role === 'left' ? i : j);

export const leadWords: Words<Game, number> = {
  sentence(told, { place, value }) {
    const kind = place === 'base' ? 'single' : 'range';
    return told.t.rich(`${kind}.${standing(value)}`, {
      ...about(told),
      value,
      by: Math.abs(value),
    });
  },
  card({ input: { nums }, state, t }, { role, read: [theirs] }) {
    const end = endOf(role, state);
    return {
      text: t.rich(`${role}.${standing(theirs)}`, { number: nums[end], by: Math.abs(theirs) }),
    };
  },
  call(told, role, caller) {
    if (!caller) return told.t.rich('call.root', about(told));
    return told.t.rich(`call.${role}`, {
      ...about(told),
      number: told.input.nums[endOf(role, caller)],
    });
  },
  hit(told, value) {
    const [i, j] = told.state;
    const saved = grouped(searchCalls(j - i + 1) - 1n);
    return told.t.rich(i === j ? 'hit.single' : 'hit.range', { ...about(told), value, saved });
  },
  // The last step of each method works out player 1's lead.
  verdict({ moment, t }) {
    const lead = Number(moment.current?.value);
    return t.rich(`verdict.${standing(lead)}`, { by: Math.abs(lead) });
  },
};

export const ownTotalWords: Words<Game, number> = {
  sentence: (told, { state: [i, j], value }) =>
    told.t.rich(['own.one', 'own.two'][j - i] ?? 'own.range', { ...about(told), value }),
  card({ input: { nums }, state, t }, { role, read }) {
    const number = nums[endOf(role, state)];
    return { text: t.rich(`own.${role}`, { number, least: Math.min(...read) }) };
  },
  call: (told, role) => told.t.rich(`own.call.${role || 'root'}`, about(told)),
  hit: (told, value) => told.t.rich('own.hit', { ...about(told), value }),
  verdict: ({ input, moment, t }) =>
    t.rich(`own.verdict.${moment.answer}`, {
      best: moment.current?.value ?? '',
      sum: sum(input.nums),
    }),
};
