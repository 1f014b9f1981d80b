// Fills a table in one row that is written over, whether or not that gives the right values.
import type { Value } from '../../values/value';
import type { Nest } from '../analyse/nests';
import type { Datum } from './datum';
import { Machine } from './machine';
import { type Sequence, sequenceBy } from './sequence';
import { type Run, valueIn } from './solve';
import { Store } from './store';

export interface OneRow {
  sequence: Sequence;
  /** What the row holds before anything is written. */
  start: Value;
  /** By the number of the run's cell: what was written for it. */
  values: Value[];
  answer: Datum;
}

/** The text has one table. The row leaves out the index of the outermost loop. Throws a Fault. */
export function* inOneRow(run: Run, nest: Nest): Generator<number, OneRow, void> {
  const { formula, globals, store } = run;
  const [[{ axis }], row, sequence] = [nest, new Store(formula), yield* sequenceBy(run, [nest])];
  const start = typeof valueIn(run, 0) === 'boolean' ? false : 0;
  const placeOf = (indexes: number[]): number => {
    const [i, j, k] = indexes.with(axis, 0);
    return row.claim(0, i, j, k);
  };

  const values: Value[] = [];
  const machine = new Machine(formula, globals, {
    read: (_, i, j, k) => row.values[placeOf([i, j, k])] ?? start,
  });
  for (const [at, cell] of sequence.cells.entries()) {
    const indexes = store.indexesOf(cell);
    machine.beginCell(0, indexes[0], indexes[1], indexes[2]);
    while (!machine.resume()) yield 0;
    values[cell] = row.values[placeOf(indexes)] = machine.result as Value;
    yield at / store.count;
  }
  // A program would have noted each cell that the answer needs as it was written.
  machine.memory = { read: (_, i, j, k) => values[store.find(0, i, j, k) ?? -1] ?? start };
  return {
    sequence,
    start,
    values,
    answer: yield* machine.run(machine.compiler.routine(formula.answer)),
  };
}
