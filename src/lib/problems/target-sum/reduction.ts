// The reduction in words, on the reader's numbers.
import { sum } from 'd3';
import type { Scene } from '$lib/figure/spec';
import { shorten } from '$lib/i18n/numbers';
import type { Text } from '$lib/i18n/translate';
import { goalOf, obstacle } from './goal';
import type { Puzzle } from './input';

type Given = Pick<Scene<Puzzle>, 'input' | 't'>;

export function goalCaption({ input, t }: Given): Text {
  const [total, target] = [sum(input.nums), shorten(input.target, 24)];
  const why = obstacle(input);
  if (why) return t.rich(`goal.${why}.short`, { target, sum: total });
  return t.rich('goal.caption', { target, sum: total, goal: goalOf(input) ?? 0 });
}

/** Step 0 of a table: what it will hold, or why none is needed. */
export function opening({ input, t }: Given, method: string): Text {
  const why = obstacle(input);
  if (!why) return t.rich(`${method}.start`, { goal: goalOf(input) ?? 0 });
  const [total, { target }] = [sum(input.nums), input];
  return t.rich(`goal.${why}`, { target, sum: total, twice: target + BigInt(total) });
}
