import type { Table } from '../formula';
import { extentsOf } from '../run/extents';
import type { Bearing, Witness } from '../run/reach';
import type { Run } from '../run/solve';
import { type Assumption, assumptionsAbout, fewestOf, sampleOf } from './assumptions';
import { Bearings } from './bearings';
import type { Symbols } from './symbols';

/** What a proof assumes. Undefined if there is none, so that the finding is about this input only. */
export type Proof = Assumption[] | undefined;
export type Finding<T> = Generator<number, T, void>;

/** Tables that read each other, with what is proved of their reads and what was seen of them. */
export class Group {
  readonly bearings: Bearings;
  readonly witnesses: Witness[];
  private readonly assumptions: Assumption[];

  constructor(
    readonly run: Run,
    symbols: Symbols,
    readonly tables: Table[],
    readonly number: number,
  ) {
    this.bearings = new Bearings(symbols, tables, () => []);
    this.witnesses = run.reach.witnesses(number);
    const lowest = Math.min(
      ...tables.flatMap((table) => extentsOf(run)[table.number].map(([low]) => low)),
    );
    const all = assumptionsAbout(this.bearings.measures, [sampleOf(run)], lowest);
    this.assumptions = all.filter(({ smaller, larger }) => !smaller && larger.kind !== 'column');
  }

  get seen(): Bearing[] {
    return this.witnesses.map(({ bearing }) => bearing);
  }

  /** Proves that the bearings pass a test, and that no read is further along `axis` than `furthest`. */
  prove(
    test: (bearings: Bearing[]) => boolean,
    axis?: number,
    furthest: number = 0,
  ): Finding<Proof> {
    const { bearings } = this;
    return fewestOf(this.assumptions, function* (assumed) {
      const possible = yield* bearings.possible(assumed);
      if (!possible.together || !test(possible.bearings)) return false;
      return (
        axis === undefined || ((yield* bearings.distance(axis, assumed)) ?? Infinity) <= furthest
      );
    });
  }

  distance(axis: number): Finding<number | undefined> {
    return this.bearings.distance(axis, this.assumptions);
  }
}
