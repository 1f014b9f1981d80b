import { greatest } from 'd3';
import { slips } from '$content/rod-cutting/slips.dp';
import { listWork } from '$lib/families/list-work';
import type { Practice } from '$lib/lesson/practice';
import { randomRod } from './prices';
import { lengths, type Rod } from './recurrence';

/** The piece of a rod of j that pays the most for its length. */
const bestRate = ({ prices }: Rod, j: number): number =>
  greatest(lengths(j), (k) => prices[k - 1] / k) ?? 0;

export const practice: Practice<Rod, number> = {
  slips: slips(),
  facts: (rod, [j]) => ({ j, k: bestRate(rod, j), price: rod.prices[j - 1] ?? 0 }),
  candidate: (draw) => randomRod(draw, 9),
  tempting: ['kept-least', 'best-rate', 'one-cut'],
  ...listWork('prices'),
};
