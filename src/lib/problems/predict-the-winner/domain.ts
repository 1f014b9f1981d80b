import { type Domain, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Game } from './input';

export const domain: Domain<Game> = recordsOf({
  nums: listsOf(wholes([0, 3], [0, 10_000_000]), [1, 5], 20),
});
