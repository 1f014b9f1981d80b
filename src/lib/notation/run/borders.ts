// A textbook sets a table's whole border before its loops, even the cells that nothing reads.
import type { Value } from '../../values/value';
import { cellsIn, type Expr, literal } from '../expression';
import { Fault, orFault } from '../fault';
import type { Formula } from '../formula';
import { LIMITS } from '../limits';
import { extentsOf } from './extents';
import { Machine } from './machine';
import { type Inputs, type Run, solve } from './solve';

/** A box with so many times more places than the run has cells is too empty to have a border. */
const SPARSE = 4;
const SMALL_BOX = 400;
const PAUSE_EVERY = 20_000;
/** Where this many places are no base case, the rest are not tried. */
const PATIENCE = 2000;

/** A run to be drawn. It also has the base cases in the rows and columns that its `for` lines leave out. */
export function* solveWithBorders(formula: Formula, inputs?: Inputs): Generator<number, Run, void> {
  const run = yield* solve(formula, inputs);
  yield* completeBorders(run);
  return run;
}

function* completeBorders(run: Run): Generator<number, void, void> {
  const { formula, store, preset } = run;
  const notBase = new Fault('order.unfilled');
  const machine = new Machine(withPlainReads(formula), run.globals, {
    read() {
      throw notBase;
    },
  });
  const planned = new Set(formula.orders.flatMap(cellsIn).map(({ table }) => table.number));

  for (const table of preset.length > 0 ? planned : []) {
    const [[i0, i1], [j0, j1] = [0, 0], [k0, k1] = [0, 0]] = extentsOf(run)[table];
    const box = (i1 - i0 + 1) * (j1 - j0 + 1) * (k1 - k0 + 1);
    if (box > SPARSE * store.count + SMALL_BOX || box > LIMITS.cells) continue;
    const looped = yield* loopedIndexes(run, table);
    let [seen, failures] = [0, 0];
    for (let i = i0; i <= i1; i++)
      for (let j = j0; j <= j1; j++)
        for (let k = k0; k <= k1; k++) {
          if (++seen % PAUSE_EVERY === 0) yield 1;
          const isInner =
            isWithin(looped[0], i) && isWithin(looped[1], j) && isWithin(looped[2], k);
          if (isInner || store.find(table, i, j, k) !== undefined) continue;
          if (failures > PATIENCE || store.count === LIMITS.cells) return;
          machine.beginCell(table, i, j, k);
          // A base case that takes more than one go is no plain border.
          if (orFault(() => machine.resume()) !== true) failures++;
          else {
            const cell = store.claim(table, i, j, k);
            store.values[cell] = machine.result as Value;
            preset.push(cell);
          }
          if (machine.work > LIMITS.work / 10) return;
          if (seen % 100 === 0) yield 1;
        }
  }
}

/**
 * A case that has options is no base case, even at a place where it finds none, such as dp[2][1] in
 * a table of ranges. Each is made into one read, which stops the machine.
 */
function withPlainReads(formula: Formula): Formula {
  function plain(value: Expr): Expr {
    if (value.kind === 'choice') return { ...value, parts: value.parts.map(plain) };
    const [cell] = cellsIn(value);
    return cell ? { ...cell, parts: cell.parts.map(() => literal(0)) } : value;
  }
  const tables = formula.tables.map((table) => ({
    ...table,
    cases: table.cases.map((each) => ({ ...each, value: plain(each.value) })),
  }));
  return { ...formula, tables };
}

const isWithin = ([low, high]: number[], index: number): boolean => index >= low && index <= high;

function* loopedIndexes(
  { store, written }: Run,
  table: number,
): Generator<number, number[][], void> {
  const extents = [0, 1, 2].map(() => [Infinity, -Infinity]);
  for (let at = 0; at < written.length; at++) {
    if (at % (10 * PAUSE_EVERY) === 0) yield 1;
    for (let axis = 0; axis < 3 && store.tables[written[at]] === table; axis++) {
      const index = store.indexOf(written[at], axis);
      if (index < extents[axis][0]) extents[axis][0] = index;
      if (index > extents[axis][1]) extents[axis][1] = index;
    }
  }
  return extents;
}
