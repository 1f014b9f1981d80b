const SEEDS = 1_000_000;

/** For an exercise or a class set. */
export function randomSeed(draw: () => number = Math.random): number {
  return Math.floor(draw() * SEEDS);
}
