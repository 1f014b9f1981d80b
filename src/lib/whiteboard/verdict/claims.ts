// The problem's meanings, as claims about the cells of a run: "dp[c] is the fewest coins for c".
import type { Translate } from '../../i18n/translate';
import { cellFor, spellCell, type Table } from '../../notation/formula';
import { globalOf, type Run } from '../../notation/run/solve';
import { indexesOf, type Meaning, stateOf, wordsOf } from '../../playground/meaning/meaning';
import type { Meant } from '../views/compare';

export interface Claim extends Meant {
  /** The table's first index is the meaning's second. */
  isSwapped: boolean;
}

/** For each table, the meanings with as many indexes. None is judged by the table's values. */
export function claimsAbout(run: Run, meanings: Meaning[], t: Translate): Claim[] {
  return run.formula.tables.flatMap((table) => {
    const letters = ['i', 'j', 'k'].slice(0, table.indexes.length);
    const fitting = meanings.filter((meaning) => indexesOf(meaning) === letters.join(''));
    const orders = letters.length === 2 ? [letters, letters.toReversed()] : [letters];
    return orders.flatMap((order) => fitting.map((each) => claimOf(run, table, each, order, t)));
  });
}

/** `order` has the meaning's letter for each index of the table. */
function claimOf(run: Run, table: Table, meaning: Meaning, order: string[], t: Translate): Claim {
  // An index that is named like an input could not be told from it in a sentence.
  const names = table.indexes.some((name) => globalOf(run, name) !== undefined)
    ? order
    : table.indexes;
  const renamed = (formula: string): string =>
    formula.replace(/\b[ijk]\b/g, (letter) => names[order.indexOf(letter)] ?? letter);
  const slots = meaning.slots.map((slot) => ({ ...slot, formulas: slot.formulas.map(renamed) }));
  return {
    claim: t('compare.claim', {
      cell: spellCell(table, names),
      meaning: wordsOf({ ...meaning, slots }, t),
    }),
    isSwapped: order[0] === 'j',
    workOut: meaning.workOut,
    valueOf(key, own) {
      const cell = cellFor(run.formula, key);
      const indexes = Object.fromEntries(order.map((letter, at) => [letter, cell.indexes[at]]));
      const state = cell.table === table ? stateOf(meaning, indexes) : undefined;
      if (!state) return undefined;
      const value = meaning.valueOf(state);
      return value === Infinity && meaning.isStandIn?.(Number(own), state) ? own : value;
    },
  };
}
