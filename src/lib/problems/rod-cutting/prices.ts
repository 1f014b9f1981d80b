import { lengths, type Rod } from './recurrence';

/** Prices that never fall. A piece of 1 is cheap, so it matters what a cut leaves over. */
export function randomRod(draw: () => number, length: number): Rod {
  const from = (low: number, count: number): number => low + Math.floor(draw() * count);
  return { prices: lengths(length).map((k) => (k === 1 ? from(1, 2) : from(3 * k + 1, 4))) };
}
