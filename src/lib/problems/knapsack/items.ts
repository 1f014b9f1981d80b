import { drawList, drawNumber } from '$lib/input/draw';
import type { Packing } from './recurrence';

export const LARGEST_CAPACITY = 10_000;

/** Item i counts from 1, as the table's rows do. It has weight w and value v. */
export type Item = { i: number; w: number; v: number };

/** Row 0 has no item, so it gets one that weighs nothing and is worth nothing. */
export function itemAt({ weights, values }: Packing, i: number): Item {
  return { i, w: weights[i - 1] ?? 0, v: values[i - 1] ?? 0 };
}

export function randomPacking(draw: () => number, count: number): Packing {
  const weights = drawList(draw, count, 1, 5);
  // Heavier items tend to be worth more, so that few can be ruled out at a glance.
  const values = weights.map((w) => 2 * w + drawNumber(draw, 0, 3));
  return { weights, values, capacity: drawNumber(draw, 6, 7) };
}
