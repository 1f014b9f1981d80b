import { randomLcg } from 'd3';

type Count = number | bigint;

/** A whole problem to solve by hand, with the answers that known mistakes lead to. */
export interface Drill<I> {
  /** A small input, made with a source of numbers from 0 up to 1. */
  candidate(draw: () => number): I;
  solve(input: I): Count;
  /** What each mistake gives if it is made all the way through. Each has `slip.<id>.name`. */
  mistakes(input: I): { id: string; value: Count }[];
  /** The mistakes that every exercise shows up. */
  tempting: string[];
}

const SEEDS = 1_000_000;
/** Enough to find a seed for the rarest slip. */
const TRIES = 400;

/** The same for everyone who has the seed, because links carry it. */
export function exerciseFor<I>(drill: Drill<I>, seed: number): I {
  const draw = randomLcg(seed);
  for (;;) {
    const input = drill.candidate(draw);
    if (drill.tempting.every((id) => exposes(drill, input, id))) return input;
  }
}

export function exposes<I>(drill: Drill<I>, input: I, id: string): boolean {
  const right = drill.solve(input);
  return drill.mistakes(input).some((mistake) => mistake.id === id && mistake.value !== right);
}

/** A fresh seed. Given a slip, it is one whose exercise that slip gets wrong. */
export function freshSeed<I>(drill: Drill<I>, draw: () => number, slip?: string): number {
  const seeds = Array.from({ length: TRIES }, () => Math.floor(draw() * SEEDS));
  const fitting = seeds.find((seed) => !slip || exposes(drill, exerciseFor(drill, seed), slip));
  return fitting ?? seeds[0];
}
