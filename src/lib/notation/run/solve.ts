// Runs a formula on one input: each cell once, in the text's order or as the answer needs it.
import type { Value } from '../../values/value';
import { cellsIn } from '../expression';
import { Fault } from '../fault';
import type { Formula } from '../formula';
import type { Datum } from './datum';
import { Filler } from './filler';
import { Machine } from './machine';
import { planOf } from './plan';
import type { Reach } from './reach';
import type { Store } from './store';

export type Inputs = Record<string, Datum>;

export interface Run {
  formula: Formula;
  /** The value of each definition. */
  globals: Datum[];
  store: Store;
  /** The base cases that the `for` lines leave out. */
  preset: number[];
  /** All other cells, in the order in which they were written. */
  written: number[];
  /** How many of those had been written at the end of each turn of an outermost loop. */
  rounds: number[];
  /** The cells that the answer read, in order. */
  goals: number[];
  answer: Datum;
  reach: Reach;
  /** How often a cell read another. */
  reads: number;
  /** How many calls plain recursion would make. It is exact as far as a `number` can be. */
  calls: number;
  work: number;
  /** See the machine's. */
  largest: bigint;
}

/** A run pauses after so many turns, or sooner if they take this much work, as cells with loops do. */
const PAUSE = { turns: 2000, work: 250_000 };

/** `inputs` take the place of the text's own. Throws a Fault, and `filler` keeps what was written. */
export function* solve(
  formula: Formula,
  inputs: Inputs = {},
  filler: Filler = new Filler(formula),
): Generator<number, Run, void> {
  const globals: Datum[] = [];
  const { store } = filler;
  const machine = new Machine(formula, globals, filler);
  const { compiler } = machine;
  const rounds: number[] = [];

  try {
    for (const { name, value, isInput } of formula.definitions) {
      const isGiven = !value || (isInput && Object.hasOwn(inputs, name));
      globals.push(isGiven ? inputs[name] : yield* machine.run(compiler.routine(value)));
    }

    const plan = yield* planOf(formula, machine, store);
    filler.follow(plan.count, formula.orders.flatMap(cellsIn));
    for (let [turn, cell, round, paused] = [0, 0, 0, 0]; turn < plan.turns.length; turn++) {
      for (filler.due = plan.turns[turn]; cell < filler.due; cell++) {
        // One cell of a turn may have needed another already.
        if (store.values[cell] !== undefined) continue;
        filler.open(cell);
        machine.beginCell(
          store.tables[cell],
          store.indexOf(cell, 0),
          store.indexOf(cell, 1),
          store.indexOf(cell, 2),
        );
        while (!machine.resume()) yield cell / plan.count;
      }
      if (cell === plan.rounds[round]) round = rounds.push(filler.written.length);
      if (turn % PAUSE.turns > 0 && machine.work - paused < PAUSE.work) continue;
      paused = machine.work;
      yield cell / plan.count;
    }

    const answer = yield* machine.run(compiler.routine(formula.answer));
    const { preset, written, goals, reach, reads } = filler;
    const { work, largest } = machine;
    const calls = filler.callsFor(soleGoal(goals) === undefined ? goals : goals.slice(0, 1));
    return {
      formula,
      globals,
      store,
      preset,
      written,
      rounds,
      goals,
      answer,
      reach,
      reads,
      calls,
      work,
      largest,
    };
  } catch (error) {
    throw error instanceof Fault ? filler.traced(error) : error;
  }
}

/** The one cell that the answer reads, however often, if there is just one. */
export function soleGoal(goals: number[]): number | undefined {
  return goals.every((cell) => cell === goals[0]) ? goals[0] : undefined;
}

/** What a definition came to. Of two with one name, this is the later. */
export function globalOf({ formula, globals }: Run, name: string): Datum | undefined {
  return globals[formula.definitions.findLastIndex((each) => each.name === name)];
}

export function inputsOf({ formula, globals }: Run): Inputs {
  const { definitions } = formula;
  return Object.fromEntries(
    definitions.flatMap(({ name, isInput }, at) => (isInput ? [[name, globals[at]]] : [])),
  );
}

export const valueIn = ({ store }: Run, cell: number): Value => store.values[cell] as Value;
