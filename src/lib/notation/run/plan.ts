// Goes through the `for` lines before any cell is worked out, to learn which cells they fill.
import { innermost } from '../expression';
import { Fault } from '../fault';
import { type Formula, nameOf } from '../formula';
import type { Datum } from './datum';
import type { Machine } from './machine';
import type { Store } from './store';

/** The cells are the store's first, so each list here says how many there are by then. */
interface Plan {
  count: number;
  /** After each turn of the innermost loop. A turn has a cell for each table of its line. */
  turns: number[];
  /** After each turn of the outermost loop. */
  rounds: number[];
}

export function* planOf(
  formula: Formula,
  machine: Machine,
  store: Store,
): Generator<number, Plan, void> {
  const [turns, rounds]: number[][] = [[], []];
  const { memory } = machine;
  for (const order of formula.orders) {
    const last = innermost(order).parts.at(-1);
    let outer: Datum | undefined;
    machine.memory = {
      read(table, i, j, k, at) {
        const { count } = store;
        const cell = store.claim(table, i, j, k);
        if (cell < count)
          throw new Fault('order.twice', { cell: nameOf(formula, store.stateOf(cell)) });
        if (machine.firstVariable !== outer) rounds.push(0);
        outer = machine.firstVariable;
        rounds[rounds.length - 1] = store.count;
        if (at === last) turns.push(store.count);
        return 0;
      },
    };
    yield* machine.run(machine.compiler.routine(order));
  }
  machine.memory = memory;
  return { count: store.count, turns, rounds };
}
