// Parts for the rule builders of problems on two sequences, of m and n items.
import { cross, max, range } from 'd3';
import type { Derivation, Sufficient } from '../builder/derivation';
import { oneByOne } from '../recurrence/order';
import type { State } from '../recurrence/recurrence';
import type { Prefixes, Sequences } from './prefixes';

type Parts<N extends string> = Derivation<Sequences<N>, number>;
type Choice<N extends string> = Parts<N>['choices'][string];
type Base<N extends string> = Parts<N>['base'][string];
type Ordering<N extends string> = Parts<N>['order'][string];
type Answer<N extends string> = Parts<N>['answer'][string];

/** Its size is the length of each sequence. */
export const twoPrefixes: Sufficient = {
  formula: 'dp[i][j]',
  cells: (length) => BigInt(length + 1) ** 2n,
};

const upTo = (last: number): number[] => range(1, last + 1);
const downFrom = (last: number): number[] => range(last, 0, -1);

export class PrefixParts<N extends string> {
  constructor(private readonly prefixes: Prefixes<N>) {}

  readonly rows = this.order('for i in 1 … m, j in 1 … n', (m, n) => cross(upTo(m), upTo(n)));
  readonly columns = this.order('for j in 1 … n, i in 1 … m', (m, n) =>
    cross(upTo(n), upTo(m), (j, i) => [i, j]),
  );
  readonly leftward = this.order('for i in 1 … m, j in n … 1', (m, n) =>
    cross(upTo(m), downFrom(n)),
  );
  readonly upward = this.order('for i in m … 1, j in 1 … n', (m, n) => cross(downFrom(m), upTo(n)));

  readonly last: Answer<N> = {
    formula: 'dp[m][n]',
    value: (input, dp) => dp(this.lengths(input)),
  };
  readonly largest: Answer<N> = {
    formula: 'max(max(row) for row in dp)',
    value: (input, dp) => max(this.cells(input), dp) as number,
  };

  /** A choice that applies only if the last items, `x` and `y`, are equal, or only if they are not. */
  when(guard: 'x == y' | 'x != y', term: string, options: Choice<N>['options']): Choice<N> {
    const { down, across } = this.prefixes;
    return {
      formula: `${term} if ${guard}`,
      options(input, [i, j]) {
        const isMatch = input[down][i - 1] === input[across][j - 1];
        return isMatch === (guard === 'x == y') ? options(input, [i, j]) : [];
      },
    };
  }

  /** Base cases for row 0 and column 0. */
  border(formula: string, value: (i: number, j: number) => number): Base<N> {
    return { formula, value: (_, [i, j]) => (i === 0 || j === 0 ? value(i, j) : undefined) };
  }

  private lengths(input: Sequences<N>): number[] {
    return [input[this.prefixes.down].length, input[this.prefixes.across].length];
  }

  private cells(input: Sequences<N>): State[] {
    const [rows, columns] = this.prefixes.size(input);
    return cross(range(rows), range(columns));
  }

  /** The border, and then the cells that the formula's loops go through. */
  private order(formula: string, inner: (m: number, n: number) => State[]): Ordering<N> {
    return {
      formula,
      order: (input) => {
        const [m, n] = this.lengths(input);
        return oneByOne([...this.cells(input).filter((cell) => cell.includes(0)), ...inner(m, n)]);
      },
    };
  }
}
