import { lengths, type Rod } from './recurrence';

/** Prices of about 4 for each unit. They never fall, and it is seldom plain which piece is best. */
export function randomRod(draw: () => number, length: number): Rod {
  return { prices: lengths(length).map((k) => 4 * k - 3 + Math.floor(draw() * (k > 1 ? 5 : 3))) };
}
