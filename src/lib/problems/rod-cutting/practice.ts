import { greatest } from 'd3';
import type { Practice } from '$lib/lesson/practice';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { randomRod } from './prices';
import { lengths, type Rod } from './recurrence';

const { max, min } = Math;

/** The piece of a rod of j that pays the most for its length. */
const bestRate = ({ prices }: Rod, j: number): number =>
  greatest(lengths(j), (k) => prices[k - 1] / k) ?? 0;

/** A slip in choosing the first piece. `rests[at]` is what the rod earns after a piece at `prices[at]`. */
function choosing(value: (rests: number[], rod: Rod) => number): Slip<Rod, number> {
  return {
    rule: (right, [j], rod) =>
      j > 0 ? reworked(right, (...rests) => value(rests, rod)) : undefined,
  };
}

const totals = (rests: number[], { prices }: Rod): number[] =>
  rests.map((rest, at) => prices[at] + rest);

const slips: Record<string, Slip<Rod, number>> = {
  'kept-least': choosing((rests, rod) => min(...totals(rests, rod))),
  'best-rate': choosing((rests, rod) => totals(rests, rod)[bestRate(rod, rests.length) - 1]),
  'one-cut': choosing(({ length: j }, { prices }) =>
    max(...lengths(j).map((k) => prices[k - 1] + (k < j ? prices[j - k - 1] : 0))),
  ),
  'never-whole': choosing((rests, rod) => max(0, ...totals(rests, rod).slice(0, -1))),
};

export const practice: Practice<Rod, number> = {
  slips,
  facts: (rod, [j]) => ({ j, k: bestRate(rod, j), price: rod.prices[j - 1] ?? 0 }),
  candidate: (draw) => randomRod(draw, 9),
  tempting: ['kept-least', 'best-rate', 'one-cut'],
  sizeOf: ({ prices }) => prices.length,
  resized: ({ prices }, n) => ({
    prices: lengths(n).map((k) => prices[min(k, prices.length) - 1]),
  }),
};
