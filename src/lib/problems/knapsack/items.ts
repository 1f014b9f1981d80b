import type { Packing } from './recurrence';

export const LARGEST_CAPACITY = 10_000;

/** Item i counts from 1, as the table's rows do. It has weight w and value v. */
export type Item = { i: number; w: number; v: number };

/** Row 0 has no item, so it gets one that weighs nothing and is worth nothing. */
export function itemAt({ weights, values }: Packing, i: number): Item {
  return { i, w: weights[i - 1] ?? 0, v: values[i - 1] ?? 0 };
}

export function randomPacking(draw: () => number, count: number): Packing {
  const from = (low: number, choices: number): number => low + Math.floor(draw() * choices);
  const weights = Array.from({ length: count }, () => from(1, 5));
  // Heavier items tend to be worth more, so that few can be ruled out at a glance.
  return { weights, values: weights.map((w) => from(2 * w, 4)), capacity: from(6, 2) };
}
