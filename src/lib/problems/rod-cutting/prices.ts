import { drawNumber } from '$lib/input/draw';
import { lengths, type Rod } from './recurrence';

/** Prices that never fall. A piece of 1 is cheap, so it matters what a cut leaves over. */
export function randomRod(draw: () => number, length: number): Rod {
  const priceOf = (k: number): number =>
    k === 1 ? drawNumber(draw, 1, 2) : 3 * k + drawNumber(draw, 1, 4);
  return { prices: lengths(length).map(priceOf) };
}
