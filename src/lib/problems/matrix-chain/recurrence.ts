import { range } from 'd3';
import { byLength } from '$lib/families/range';
import { least } from '$lib/recurrence/combine';
import { base, cases, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

/** Matrix i is dims[i] × dims[i + 1]. */
export type Chain = { dims: number[] };

export const lengthOf = ({ dims }: Chain): number => dims.length - 1;

/** The fewest multiplications that turn matrices i…j into one. */
export const cost = ({ dims }: Chain): Recurrence<number> => ({
  combine: least,
  goals: [[0, dims.length - 2]],
  at: ([i, j]) =>
    i === j
      ? base(0)
      : cases(
          'split',
          range(i, j).map((k) => ({
            role: 'split',
            item: k,
            parts: ['left', 'right'],
            reads: [
              [i, k],
              [k + 1, j],
            ],
            value: (left, right) => left + right + dims[i] * dims[k + 1] * dims[j + 1],
          })),
        ),
});

export const square = (chain: Chain): number[] => [lengthOf(chain), lengthOf(chain)];

export const memo = new Solver(cost, (chain) => ({ name: 'cost', memo: { size: square(chain) } }));
export const table = new Solver(cost, (chain) => ({
  size: square(chain),
  order: byLength(lengthOf(chain)),
}));

/** Without a memo, each extra matrix triples the calls. */
export function searchCalls(n: number): bigint {
  return 3n ** BigInt(n - 1);
}
