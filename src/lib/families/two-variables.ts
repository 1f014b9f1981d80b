// Rows in which a cell reads only the two before it, so that two variables can replace the table.
import type { Sheet } from '../figure/sheet/sheet';
import type { State } from '../recurrence/recurrence';

/** What the listings call the cell being worked out, and the two before it. */
const VARIABLES = ['current', 'last', 'before'];

/** The variable that holds a cell while cell `i` is worked out. The base cases are ready for cell 2. */
export const variableOf = ([cell]: State, [i]: State): string => VARIABLES[Math.max(i, 2) - cell];

/** The row, with a name under each cell that is still kept and the rest struck out. */
export function keptOnly(sheet: Sheet, [i]: State = [-1]): Sheet {
  // The base cases go straight into `before` and `last`, ready for cell 2.
  const named = VARIABLES.map((label, back) => ({ column: Math.max(i, 2) - back, label }));
  return {
    ...sheet,
    rowLabel: () => '',
    dropped: ([column]) => Number(column) < i - 2,
    // The middle name is short, so on narrow cells the other two can borrow its room.
    spans: named
      .filter(({ column }) => column <= i)
      .map(({ column, label }) => ({ from: column, to: column, label, overhangs: true })),
  };
}
