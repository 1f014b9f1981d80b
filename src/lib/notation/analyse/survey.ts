// Goes through a formula without any numbers, and lists what it may read and what could stop it.
import type { Expr } from '../expression';
import { type Branch, branchesOf, indexesIn, type Table } from '../formula';
import { atLeast, type Claim, equal, type Linear, not, ZERO } from './linear';
import type { Scope, Symbols } from './symbols';

/** A read of a cell, with what is known to hold whenever it is made. */
export interface ReadSite {
  table: number;
  indexes: Linear[];
  facts: Claim[];
}

/** Something that must hold, or a program would stop: that an index is within its list, say. */
export interface Demand {
  claim: Claim;
  facts: Claim[];
}

export interface Survey {
  reads: ReadSite[];
  demands: Demand[];
}

export interface BranchSurvey {
  branch: Branch;
  /** What holds whenever this is the branch that is used. */
  facts: Claim[];
  /** What holds whenever it is tried and does not fit. */
  missed: Claim[];
  guard: Survey;
  value: Survey;
}

export function surveyOf(
  symbols: Symbols,
  whole: Expr | undefined,
  outer: Scope,
  known: Claim[],
): Survey {
  const survey: Survey = { reads: [], demands: [] };

  function visit(expr: Expr, scope: Scope, facts: Claim[]): void {
    const [first, ...rest] = expr.parts;
    const given = (truth: boolean): Claim[] => [...facts, symbols.factOf(first, truth, scope)];
    if (first) visit(first, scope, facts);
    if (expr.kind === 'for') {
      const [inner, fact] = symbols.enter(expr, scope);
      return visit(rest[0], inner, [...facts, fact]);
    }
    for (const [at, part] of rest.entries()) {
      if (expr.kind === 'logic') visit(part, scope, given(expr.operator === 'and'));
      else if (expr.kind === 'choice' || expr.kind === 'when') visit(part, scope, given(at === 0));
      else visit(part, scope, facts);
    }
    if (expr.kind === 'cell') {
      const indexes = expr.parts.map((index) => symbols.sumOf(index, scope));
      survey.reads.push({ table: expr.table.number, indexes, facts });
    }
    for (const claim of demandsOf(symbols, expr, scope)) survey.demands.push({ claim, facts });
  }
  if (whole) visit(whole, outer, known);
  return survey;
}

function demandsOf(symbols: Symbols, expr: Expr, scope: Scope): Claim[] {
  const sumAt = (at: number): Linear => symbols.sumOf(expr.parts[at], scope);
  if (expr.kind === 'index') {
    const length = symbols.lengthOf(symbols.meaningOf(expr.parts[0], scope));
    return [atLeast(sumAt(1), ZERO), atLeast(length, sumAt(1), 1)];
  }
  if (expr.kind === 'slice')
    return expr.parts.slice(1).map((_, at) => atLeast(sumAt(at + 1), ZERO));
  if (expr.kind === 'range') return [atLeast(sumAt(2), ZERO, 1)];
  if (expr.kind === 'call' && expr.name === 'isqrt') return [atLeast(sumAt(0), ZERO)];
  if (expr.kind !== 'arithmetic') return [];
  if (['/', '//', '%'].includes(expr.operator)) return [not(equal(sumAt(1), ZERO))];
  return ['<<', '>>', '**'].includes(expr.operator) ? [atLeast(sumAt(1), ZERO)] : [];
}

/** For the cell of a table that has these indexes. */
export function surveyTable(symbols: Symbols, table: Table, indexes: Linear[]): BranchSurvey[] {
  const passed: Claim[] = [];
  return branchesOf(table).map((branch) => {
    const own = indexesIn(branch.owner).map(
      ([name, axis]) => [name, { sum: indexes[axis] }] as const,
    );
    const [scope, before] = [new Map([...symbols.globals, ...own]), [...passed]];
    const facts = branch.guard ? [...before, symbols.factOf(branch.guard, true, scope)] : before;
    if (branch.guard) passed.push(symbols.factOf(branch.guard, false, scope));
    const guard = surveyOf(symbols, branch.guard, scope, before);
    return {
      branch,
      facts,
      missed: [...passed],
      guard,
      value: surveyOf(symbols, branch.value, scope, facts),
    };
  });
}

export const readsIn = (branches: BranchSurvey[]): ReadSite[] =>
  branches.flatMap(({ guard, value }) => [...guard.reads, ...value.reads]);
