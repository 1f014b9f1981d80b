// The sentences of the search and its memo.
import { grouped, shorten } from '$lib/i18n/numbers';
import type { Scene } from '$lib/figure/spec';
import type { Params, Text } from '$lib/i18n/translate';
import type { Told, Words } from '$lib/lesson/words';
import type { Puzzle } from './input';
import { searchCalls } from './recurrence';

export function verdict({ moment, t }: Scene<Puzzle>): Text {
  return t.rich('verdict', { count: moment.answer ?? '' });
}

function about({ input: { nums, target }, state: [i, sum], cell }: Told<Puzzle>): Params {
  return { cell, sum, left: nums.length - i, target: shorten(target, 24), x: nums[i - 1] ?? 0 };
}

export const signWords: Words<Puzzle, bigint> = {
  sentence(told, { place, value: count, options }) {
    const parts = options.map(({ value }) => value).join(' + ');
    const key = place !== 'base' ? 'state.ways' : count ? 'leaf.hit' : 'leaf.miss';
    return told.t.rich(key, { ...about(told), count, parts });
  },
  card: ({ input, state: [i], t }, { role, reads: [next] }) => ({
    text: t.rich(`choice.${role}`, { x: input.nums[i], sum: next[1] }),
  }),
  call: (told, role) => told.t.rich(`call.${role || 'root'}`, about(told)),
  hit(told, count) {
    const left = told.input.nums.length - told.state[0];
    const saved = grouped(searchCalls(left) - 1n);
    return told.t.rich(left === 0 ? 'hit.leaf' : 'hit.state', { ...about(told), count, saved });
  },
  verdict,
};
