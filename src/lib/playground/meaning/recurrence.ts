// A practice problem's meanings: one for each table of its own recurrence.
import { gapsAsCode } from '../../drill/meaning';
import type { Messages } from '../../i18n/translate';
import { type Formula, SPARE_NAMES } from '../../notation/formula';
import { solveWithBorders } from '../../notation/run/borders';
import type { Inputs, Run } from '../../notation/run/solve';
import type { Meaning, Slot } from './meaning';

const slotOf = (index: string): Slot => ({ phrase: 'plain', formulas: [index], state: (x) => [x] });

export function recurrenceMeanings(
  formula: Formula,
  inputs: Inputs,
  messages: Messages,
): Meaning[] {
  let run: Run | undefined;
  function* workOut(): Generator<number, void, void> {
    run ??= yield* solveWithBorders(formula, inputs);
  }

  return formula.tables.map((table) => ({
    subject: table.name,
    slots: SPARE_NAMES.slice(0, table.indexes.length).map(slotOf),
    words: (names) => gapsAsCode(formula, table, names, messages),
    workOut,
    valueOf([i, j, k]) {
      const cell = run?.store.find(table.number, i, j, k);
      return cell === undefined ? undefined : run?.store.values[cell];
    },
  }));
}
