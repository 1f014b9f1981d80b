// A wrong rule on the smallest input that shows it, beside the right one.
import { range } from 'd3';
import type { Fault } from '../notation/fault';
import { nameOf } from '../notation/formula';
import { solveWithBorders } from '../notation/run/borders';
import { asValue } from '../notation/run/recurrence';
import type { Run } from '../notation/run/solve';
import { rightValues } from '../notation/run/working';
import type { State } from '../recurrence/recurrence';
import { atOnce } from '../trace/slices';
import { comparedFigure } from '../whiteboard/views/compare';
import type { BoardFigure } from '../whiteboard/views/figure';
import type { Picks } from './picks';
import { workOut } from './rule-run';
import type { Mistake, Tester } from './tester';

/** Why a table cannot be filled: `cell` needs `read`, and cannot have it. */
export interface Halt {
  kind: 'outside' | 'endless' | 'early';
  cell: string;
  read: string;
  /** For `endless`, the whole cycle. */
  chain: string;
  /** That of `cell`, unless it is the answer that reads. */
  state: State | undefined;
}

export interface Breakdown extends Mistake {
  run: Run;
  right: Run;
  halt: Halt | undefined;
  figure: BoardFigure;
  /** The first cell that does not hold what the state says it means. */
  differing: State | undefined;
}

/** Undefined if the rule passes. */
export function breakdownOf(tester: Tester, picks: Picks): Breakdown | undefined {
  const mistake = tester.mistakeOf(picks);
  if (!mistake) return undefined;
  const { run, fault } = tester.run(mistake.picks, mistake.input);
  const right = atOnce(solveWithBorders(tester.solution, tester.given(mistake.input)));
  setBaseCases(run, right);
  setBaseCases(right, run);

  const figure = atOnce(comparedFigure(run, { claim: '', valueOf: rightValues(right) }));
  const differing = figure.recorded.difference?.state;
  return { ...mistake, run, right, halt: fault && haltOf(run, fault), figure, differing };
}

/** A run sets only the base cases that it comes to read. This adds those that the other run has. */
function setBaseCases(run: Run, other: Run): void {
  const { store, preset } = run;
  // The general case may read nothing at a place that is no part of the table, such as dp[1][0].
  const states = other.preset.map((cell) => other.store.stateOf(cell));
  for (const state of states.filter((each) => workOut(other, each).fitted?.guard)) {
    const [i, j, k] = state;
    const cell = store.claim(0, i, j, k);
    if (store.values[cell] !== undefined) continue;
    store.values[cell] = asValue(workOut(run, state).value);
    preset.push(cell);
  }
}

function haltOf({ formula, store }: Run, fault: Fault): Halt {
  const path = fault.path.map((name) => name ?? '…');
  const last = path[path.length - 1];
  const halt = (kind: Halt['kind'], cell: string, read: string): Halt => ({
    kind,
    cell,
    read,
    chain: [...path, path[0]].join(' → '),
    state: range(store.count)
      .map((each) => store.stateOf(each))
      .find((state) => nameOf(formula, state) === cell),
  });
  if (fault.key === 'order.early') return halt('early', last, String(fault.params.read));
  if (fault.key === 'order.unfilled') return halt('outside', path.at(-2) ?? 'answer', last);
  if (fault.key.startsWith('cycle')) return halt('endless', path[0], path[1] ?? path[0]);
  // The tests run every rule, so parts that can fail in another way are found there.
  throw fault;
}
