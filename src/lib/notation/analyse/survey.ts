// Goes through a formula without any numbers, and lists what it may read and what could stop it.
import { type Expr, isClause, wholeList } from '../expression';
import { type Branch, branchesOf, indexesIn, type Table } from '../formula';
import { ANYTHING, atLeast, type Claim, equal, type Linear, not, ONE, ZERO } from './linear';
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

/** A `min` or a `max`, whose claim is that it has a term. */
export interface Choice extends Demand {
  fold: Expr;
}

export interface Survey {
  reads: ReadSite[];
  demands: Demand[];
  choices: Choice[];
}

export interface BranchSurvey {
  branch: Branch;
  scope: Scope;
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
  const survey: Survey = { reads: [], demands: [], choices: [] };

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
    if (expr.kind === 'fold' && ['min', 'max'].includes(expr.name)) {
      const list = wholeList(expr);
      const claim = list
        ? atLeast(symbols.lengthOf(symbols.meaningOf(list, scope)), ONE)
        : { any: expr.parts.map((term) => turnOf(symbols, term, scope)) };
      survey.choices.push({ fold: expr, claim, facts });
    }
  }
  if (whole) visit(whole, outer, known);
  return survey;
}

/** A claim that holds only if a term's loops and conditions let it count at least once. */
function turnOf(symbols: Symbols, term: Expr, scope: Scope): Claim {
  if (!isClause(term)) return ANYTHING;
  const [source, inner] = term.parts;
  if (term.kind === 'when')
    return { all: [not(symbols.factOf(source, false, scope)), turnOf(symbols, inner, scope)] };
  if (source.kind !== 'range') return not(ANYTHING);
  const sum = symbols.sumOf(source.parts[0], scope);
  const atFirst = turnOf(symbols, inner, new Map([...scope, [term.names[0], { sum }]]));
  return { all: [symbols.inRange(sum, source, scope), atFirst] };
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
      scope,
      facts,
      missed: [...passed],
      guard,
      value: surveyOf(symbols, branch.value, scope, facts),
    };
  });
}

/** What holds of a cell if a run gets through the conditions of its cases without a fault. */
export function survival(symbols: Symbols, table: Table, indexes: Linear[]): Claim {
  return surveyTable(symbols, table, indexes).reduceRight(
    (later, { branch: { guard }, scope }): Claim => {
      if (!guard) return ANYTHING;
      const demands = surelyIn(guard).flatMap((each) => demandsOf(symbols, each, scope));
      const goesOn =
        later === ANYTHING ? [] : [{ any: [symbols.factOf(guard, true, scope), later] }];
      return demands.length + goesOn.length > 0 ? { all: [...demands, ...goesOn] } : ANYTHING;
    },
    ANYTHING,
  );
}

/** The pieces that are worked out whenever the whole is. */
function surelyIn(expr: Expr): Expr[] {
  const isEager = ['arithmetic', 'index', 'comparison'].includes(expr.kind);
  const parts = expr.kind === 'fold' ? [] : expr.parts.slice(0, isEager ? 2 : 1);
  return [expr, ...parts.flatMap(surelyIn)];
}

export const readsIn = (branches: BranchSurvey[]): ReadSite[] =>
  branches.flatMap(({ guard, value }) => [...guard.reads, ...value.reads]);
