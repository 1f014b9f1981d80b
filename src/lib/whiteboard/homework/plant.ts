// The table of a `slip` sheet: one cell is wrong, and every later one follows from it.
import { range, shuffler } from 'd3';
import { isEqual } from '../../notation/run/comparison';
import type { Datum } from '../../notation/run/datum';
import { COMBINING } from '../../notation/run/recurrence';
import type { Sequence } from '../../notation/run/sequence';
import { type Run, valueIn } from '../../notation/run/solve';
import { finished, type Reader, workingOf } from '../../notation/run/working';
import { asWritten } from '../../notation/print/numbers';
import { Fault } from '../../notation/fault';
import { atOnce } from '../../trace/slices';
import { isInfinite, type Value } from '../../values/value';
import { StoreCells } from '../views/cells';
import { type FilledTrace, traceOf } from '../views/trace';
import type { Draw } from './ranges';

export interface Planted {
  step: number;
  cell: number;
  value: Value;
  /** The option that was left out, as it is written. */
  option: string;
  wrong: FilledTrace;
}

/** Undefined if no cell changes when one of its options is left out. Throws a Fault if a later cell then fails. */
export function plant(
  run: Run,
  right: FilledTrace,
  sequence: Sequence,
  draw: Draw,
): Planted | undefined {
  for (const step of shuffler(draw)(range(1, right.length + 1))) {
    const { join, terms, variables, value: correct } = right.workingAt(step);
    if (!join || terms.length < 2 || terms.every(({ reads }) => reads.length === 0)) continue;
    const { none, merge } = COMBINING[join.kind];
    for (const term of shuffler(draw)([...terms])) {
      const combined = terms
        .filter((other) => other !== term)
        .reduce((sum: Datum, { value }) => merge(sum, value), none);
      const value = finished(run, join, variables, combined, right.readerAt(step)) as Value;
      if (isEqual(value, correct) || isInfinite(value)) continue;
      const cell = right.cellAt(step);
      return {
        step,
        cell,
        value,
        option: asWritten(run.formula, term.expr),
        wrong: spoiled(run, sequence, cell, value),
      };
    }
  }
}

function spoiled(run: Run, sequence: Sequence, first: number, wrong: Value): FilledTrace {
  const { store } = run;
  const values = new Map<number | undefined, Value>();
  const read: Reader = (state) => {
    const value = values.get(store.cellOf(state));
    // A wrong value may lead a condition to a cell that is not on the sheet.
    if (value === undefined) throw new Fault('uncovered');
    return value;
  };
  function valueOf(cell: number): Value {
    const later = (): Value => atOnce(workingOf(run, store.stateOf(cell), read)).value as Value;
    values.set(cell, cell === first ? wrong : values.has(first) ? later() : valueIn(run, cell));
    return values.get(cell) as Value;
  }
  return atOnce(
    traceOf(run, sequence, {
      cells: new StoreCells(run),
      placeOf: (cell) => cell,
      valueOf,
      answer: '',
    }),
  );
}
