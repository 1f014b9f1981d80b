// The least of no terms is infinity. Where there is always a term, a program can add without checking for it.
import type { Assumption } from '../analyse/assumptions';
import type { Claim } from '../analyse/linear';
import { type Choice, surveyOf, surveyTable } from '../analyse/survey';
import type { Symbols } from '../analyse/symbols';
import { cellsIn, type Expr } from '../expression';
import type { Formula } from '../formula';
import { type Pass, visitOf } from './pass';

/** Each `min` or `max` that has a term wherever the definitions, these passes or the answer come to it. */
export function nonEmptyIn(
  symbols: Symbols,
  { definitions, tables }: Formula,
  { passes, answer, assumptions }: { passes: Pass[]; answer: Expr; assumptions: Assumption[] },
  given: Claim[],
): Set<Expr> {
  const inPass = ({ loops, branches }: Pass): Choice[] =>
    cellsIn(loops).flatMap((cell) => {
      const [table, { indexes, facts }] = [
        tables[cell.table.number],
        visitOf(symbols, loops, cell),
      ];
      const used = branches(table, cell).flatMap(({ value, isUsed }) => (isUsed ? value : []));
      return surveyTable(symbols, table, indexes)
        .flatMap(({ branch, value }) => (used.includes(branch.value) ? value.choices : []))
        .map((choice) => ({ ...choice, facts: [...choice.facts, ...facts] }));
    });
  // Symbols keep only the last definition of a name, so only then do they know what each one used.
  const isPlain = new Set(definitions.map(({ name }) => name)).size === definitions.length;
  const inDefinitions = (isPlain ? definitions : []).flatMap(
    ({ value }) => surveyOf(symbols, value, symbols.globals, []).choices,
  );
  const inTables = [
    ...passes.flatMap(inPass),
    ...surveyOf(symbols, answer, symbols.globals, []).choices,
  ].map((choice) => ({ ...choice, facts: [...choice.facts, ...given] }));
  const choices = [...inDefinitions, ...inTables];
  const folds = new Set(choices.map(({ fold }) => fold));
  for (const { fold, claim, facts } of choices)
    if (!symbols.prover.proves(claim, facts, assumptions)) folds.delete(fold);
  return folds;
}
