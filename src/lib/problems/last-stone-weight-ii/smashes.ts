import type { Deed } from '$lib/playground/check/judge';
import type { Move } from '$lib/recurrence/walk';
import type { Value } from '$lib/values/value';

/** The walk back finds two piles. Any stone of one can be smashed with any stone of the other. */
export function smashesOf({ stones }: { stones: number[] }, walk: Move<Value>[]): Deed[] {
  const taken = walk.filter(({ option }) => option.role === 'take').map(({ state }) => state[0]);
  const light = stones.filter((_, at) => taken.includes(at + 1));
  const heavy = stones.filter((_, at) => !taken.includes(at + 1));
  const smashes: Deed[] = [];
  while (light.length > 0 && heavy.length > 0) {
    const [a, b] = [light.pop() as number, heavy.pop() as number];
    if (a !== b) (a > b ? light : heavy).push(Math.abs(a - b));
    smashes.push({ role: 'smash', numbers: { a, b } });
  }
  return smashes;
}
