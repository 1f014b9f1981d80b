// A chain multiplied by hand, two neighbours at a time.
import { least, range } from 'd3';
import type { State } from '$lib/recurrence/recurrence';

/** The result of matrices i…k, times the result of k + 1…j. */
export type Product = { i: number; k: number; j: number };

export function sizesOf(dims: number[], { i, k, j }: Product): number[] {
  return [dims[i], dims[k + 1], dims[j + 1]];
}

export function costOf(dims: number[], { i, k, j }: Product): number {
  return dims[i] * dims[k + 1] * dims[j + 1];
}

/** The products that can come next in a range, from left to right. */
export function onOffer([i, j]: State, made: Product[]): Product[] {
  const closed = new Set(made.map(({ k }) => k));
  const open = range(i, j).filter((k) => !closed.has(k));
  return open.map((k, at) => ({ i: at === 0 ? i : open[at - 1] + 1, k, j: open[at + 1] ?? j }));
}

/** Finishes a range by always making the cheapest product. A tie goes to the left. */
export function cheapestFirst(dims: number[], whole: State, begun: Product[] = []): Product[] {
  const made = [...begun];
  for (;;) {
    const next = least(onOffer(whole, made), (product) => costOf(dims, product));
    if (!next) return made;
    made.push(next);
  }
}
