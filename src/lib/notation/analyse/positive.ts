// A cell may be a length, and then an index may be made of it: `dp[i][i + dp[0][n-1] - 1]`.
import type { Run } from '../run/solve';
import { atLeast, ONE } from './linear';
import { surveyTable } from './survey';
import { Symbols } from './symbols';
import { isWhole } from './type';

/** Symbols that know every cell to be at least 1, if it is so whenever the cells that it reads are. */
export function withPositiveCells(run: Run): Symbols | undefined {
  const symbols = new Symbols(run, true);
  const { prover, typing } = symbols;
  const holds = run.formula.tables.every(
    (table) =>
      isWhole(typing.tables[table.number]) &&
      surveyTable(
        symbols,
        table,
        table.indexes.map(() => prover.fresh()),
      ).every(({ branch, scope, facts }) =>
        prover.proves(atLeast(symbols.sumOf(branch.value, scope), ONE), facts, []),
      ),
  );
  return holds ? symbols : undefined;
}
