// One nest of loops, and the cases that its cells can meet.
import type { Claim } from '../analyse/linear';
import { type BranchSurvey, type ReadSite, surveyOf, surveyTable } from '../analyse/survey';
import type { Symbols } from '../analyse/symbols';
import { allOf, cellsIn, conjunctsOf, type Expr } from '../expression';
import type { Branch, Table } from '../formula';

/** Loops round a list of cells, each of which is worked out. */
export interface Pass {
  loops: Expr;
  /** The branches to try for one of those cells. One that is not `isUsed` only keeps later ones from fitting. */
  branches(table: Table, cell: Expr): (Branch & { isUsed: boolean })[];
}

/** A cell's indexes, and what holds of them at every turn of the loops. */
export function visitOf(symbols: Symbols, loops: Expr, cell: Expr): ReadSite {
  const { reads } = surveyOf(symbols, loops, symbols.globals, []);
  return reads[cellsIn(loops).findIndex((each) => each === cell)];
}

/**
 * It leaves out the branches that no turn of the loops can come to, and tests that cannot fail.
 * With `only`, it sets just the cells whose branch has one of those values.
 */
export function passOf(symbols: Symbols, loops: Expr, only?: Expr[]): Pass {
  const isUsed = ({ branch }: BranchSurvey): boolean => only?.includes(branch.value) ?? true;
  const branches = (table: Table, cell: Expr): ReturnType<Pass['branches']> => {
    const { indexes, facts } = visitOf(symbols, loops, cell);
    const isPossible = (claims: Claim[]): boolean =>
      symbols.prover.isPossible([...claims, ...facts], []);
    const possible = surveyTable(symbols, table, indexes).filter((each) => isPossible(each.facts));
    const tried = possible.slice(0, possible.findLastIndex(isUsed) + 1);
    return tried.map((each, at) => {
      const { branch, missed, scope } = each;
      const isSure = at === tried.length - 1 && !isPossible(missed);
      const tests = branch.guard && !isSure ? conjunctsOf(branch.guard) : [];
      const open = tests.filter((test) => isPossible([symbols.factOf(test, false, scope)]));
      return { ...branch, guard: allOf(open), isUsed: isUsed(each) };
    });
  };
  return { loops, branches };
}
