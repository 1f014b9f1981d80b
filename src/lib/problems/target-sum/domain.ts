import { type Domain, converted, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Puzzle } from './input';

export const domain: Domain<Puzzle> = recordsOf({
  nums: listsOf(wholes([0, 2], [0, 50]), [1, 4], 20),
  target: converted(wholes([-4, 4], [-200, 200]), BigInt, Number),
});
