import { recurrence } from '$content/matrix-chain/recurrence.dp';
import { byLength } from '$lib/families/range';
import { RecursiveSolver, TableSolver } from '$lib/recurrence/solver';

/** Matrix i is dims[i] × dims[i + 1]. */
export type Chain = { dims: number[] };

export const lengthOf = ({ dims }: Chain): number => dims.length - 1;

/** The fewest multiplications that turn matrices i…j into one. */
export const cost = recurrence<Chain, number>;

export const square = (chain: Chain): number[] => [lengthOf(chain), lengthOf(chain)];

export const memo = new RecursiveSolver(cost, (chain) => ({
  name: 'cost',
  memo: { size: square(chain) },
}));
export const table = new TableSolver(cost, (chain) => ({
  size: square(chain),
  order: byLength(lengthOf(chain)),
}));

/** Without a memo, each extra matrix triples the calls. */
export function searchCalls(n: number): bigint {
  return 3n ** BigInt(n - 1);
}
