// Rows in which a cell reads only the two before it, so that two variables can replace the table.
import type { Sheet } from '../figure/sheet/sheet';
import type { State } from '../recurrence/recurrence';

/** What the listings call the cell being worked out, and the two before it. */
const VARIABLES = ['current', 'last', 'before'];

/** The variable that holds cell `read` while cell `i` is worked out. */
export const variableOf = ([i]: State, [read]: State): string => VARIABLES[i - read];

/** The row, with a name under each cell that is still kept and the rest struck out. */
export function keptOnly(sheet: Sheet, [i]: State = [-1]): Sheet {
  return {
    ...sheet,
    rowLabel: () => '',
    dropped: ([column]) => Number(column) < i - 2,
    // The middle name is short, so on narrow cells the other two can borrow its room.
    spans: VARIABLES.slice(0, i + 1).map((label, back) => ({
      from: i - back,
      to: i - back,
      label,
      overhangs: true,
    })),
  };
}
