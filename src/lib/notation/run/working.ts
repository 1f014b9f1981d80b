// Works one cell out again, and keeps all that a reader may want to be shown of it.
import type { State } from '../../recurrence/recurrence';
import { atOnce } from '../../trace/slices';
import type { Value } from '../../values/value';
import type { Expr } from '../expression';
import { type Case, cellFor, stateFor } from '../formula';
import { COMBINED, type Join, joinsOf } from '../joins';
import type { Datum } from './datum';
import { Machine, type Memory, type Watcher } from './machine';
import type { Run } from './solve';

export type Reader = (state: State) => Value;
export type Variables = Map<string, Datum>;

export interface Read {
  state: State;
  value: Value;
  at: Expr;
}

/** One option, as this cell met it. */
export interface Term {
  expr: Expr;
  value: Datum;
  variables: Variables;
  reads: Read[];
}

export interface Working {
  value: Datum;
  /** The case that fitted. The answer has none. */
  fitted: Case | undefined;
  /** The reads that no option has: those of conditions, and of what stands round the options. */
  tested: Read[];
  /** Undefined if no option was met, as in a base case. */
  join: Join | undefined;
  terms: Term[];
  /** The value of each piece of the text that was worked out. In a loop, the latest. */
  values: Map<Expr, Datum>;
  variables: Variables;
}

export function rightValues({ store }: Run): Reader {
  return (state) => store.values[store.cellOf(state) ?? -1] as Value;
}

export function memoryOf({ formula }: Run, read: (state: State, at: Expr) => Value): Memory {
  return {
    read: (table, i, j, k, at) =>
      read(stateFor(formula, table, [i, j, k].slice(0, at.parts.length)), at),
  };
}

/** The state with no indexes is the answer. */
export function* workingOf(run: Run, state: State, read: Reader): Generator<number, Working, void> {
  const { formula } = run;
  const { table, indexes } =
    state.length > 0 ? cellFor(formula, state) : { table: undefined, indexes: [] };
  const bodies = table?.cases.map(({ value }) => value) ?? [formula.answer];
  const joins = bodies.flatMap((body) => joinsOf(body, table?.number));
  const terms = new Set(joins.flatMap((join) => join.terms));
  const working: Working = {
    value: 0,
    fitted: undefined,
    tested: [],
    join: undefined,
    terms: [],
    values: new Map(),
    variables: new Map(),
  };

  const watcher: Watcher = (expr, value, variables) => {
    working.values.set(expr, value);
    if (bodies.includes(expr)) working.variables = variables();
    if (!terms.has(expr)) return;
    // The term's own reads are the latest.
    const reads = working.tested.splice(
      working.tested.findLastIndex(({ at }) => !holds(expr, at)) + 1,
    );
    working.terms.push({ expr, value, variables: variables(), reads });
  };
  const memory = memoryOf(run, (cell, at) => {
    const value = read(cell);
    working.tested.push({ state: cell, value, at });
    return value;
  });

  const machine = new Machine(formula, run.globals, memory, watcher);
  if (table) machine.beginCell(table.number, indexes[0], indexes[1], indexes[2]);
  else machine.begin(machine.compiler.routine(formula.answer));
  while (!machine.resume()) yield 0;
  working.value = machine.result;
  working.fitted = table?.cases.find(({ value }) => working.values.has(value));
  working.join = joins.find(({ expr }) => working.values.has(expr));
  return working;
}

const holds = (expr: Expr, inner: Expr): boolean =>
  expr === inner || expr.parts.some((part) => holds(part, inner));

/** Works out a piece of the text alone. It gives the value of that piece and of all within it. */
export function valuesWithin(
  run: Run,
  expr: Expr,
  variables: Variables,
  read: Reader,
): Map<Expr, Datum> {
  const values = new Map<Expr, Datum>();
  const watcher: Watcher = (each, value) => void values.set(each, value);
  const machine = new Machine(run.formula, run.globals, memoryOf(run, read), watcher);
  atOnce(
    machine.run(machine.compiler.routine(expr, [...variables.keys()]), [...variables.values()]),
  );
  return values;
}

/** What the case would be worth if its options came to `combined`. */
export function finished(
  run: Run,
  { around }: Join,
  variables: Variables,
  combined: Datum,
  read: Reader,
): Datum {
  return valuesWithin(run, around, new Map([...variables, [COMBINED, combined]]), read).get(
    around,
  ) as Datum;
}

/** Gives these values to the reads that are made, one after another. */
export function replaying(values: readonly Value[]): Reader {
  let next = 0;
  return () => values[next++];
}
