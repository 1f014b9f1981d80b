// Where a run's reads lay, from the cells that made them.
import { type Formula, groupsOf } from '../formula';
import type { Store } from './store';

/** For each index of a cell that is read: whether it is smaller than the reader's, the same or larger. */
export type Bearing = (-1 | 0 | 1)[];

/** One read, by the numbers of its two cells. */
export interface Witness {
  bearing: Bearing;
  reader: number;
  read: number;
}

/** Only reads among tables that read each other count, because only those decide an order. */
export class Reach {
  /** By group: the first read with each bearing. */
  private readonly firsts: (Witness | undefined)[][];
  /** By group and axis: the greatest distance of a read. */
  readonly distances: number[][];
  private readonly groupOf: number[];

  constructor(
    formula: Formula,
    private readonly store: Store,
  ) {
    const groups = groupsOf(formula);
    this.groupOf = formula.tables.map((table) =>
      groups.findIndex((group) => group.includes(table)),
    );
    this.firsts = groups.map(() => []);
    this.distances = groups.map(([{ indexes }]) => indexes.map(() => 0));
  }

  note(reader: number, read: number): void {
    const { store } = this;
    const { tables } = store;
    const group = this.groupOf[tables[reader]];
    if (group !== this.groupOf[tables[read]]) return;
    const distances = this.distances[group];
    let code = 0;
    for (let axis = 0; axis < distances.length; axis++) {
      const gap = store.indexOf(read, axis) - store.indexOf(reader, axis);
      code = 3 * code + Math.sign(gap) + 1;
      if (Math.abs(gap) > distances[axis]) distances[axis] = Math.abs(gap);
    }
    if (this.firsts[group][code]) return;
    const bearing = distances.map((_, axis) =>
      Math.sign(store.indexOf(read, axis) - store.indexOf(reader, axis)),
    );
    this.firsts[group][code] = { bearing: bearing as Bearing, reader, read };
  }

  witnesses(group: number): Witness[] {
    return this.firsts[group].filter((each) => each !== undefined);
  }
}
