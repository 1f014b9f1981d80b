import type { Value } from '../values/value';
import type { Combine } from './combine';

/** Names one subproblem, such as the two ends of a range. */
export type State = readonly number[];

/** One way to solve a subproblem from smaller ones. */
export interface Option<V> {
  /** Gives it a colour, and names its words and its piece of the code. */
  role: string;
  reads: State[];
  /** What it is worth, given the values of its reads. */
  value(...read: V[]): V;
  /** Which one it is among several of one role: the coin, or the place of the split. */
  item?: number;
  /** A role for each read, if they are not all the option's own. */
  parts?: string[];
  /** How its text writes it, unless it is just one cell. */
  spelling?: Spelling;
}

/** Fills a term's gaps: a cell, by its place among the reads, and an item of an input. */
export type Spelling = (
  cell: (read: number) => string,
  given: (name: string, value: Value) => string,
) => string;

/** How one state is solved. */
export interface Rule<V> {
  /** A name that each listing maps to its own lines. */
  place: string;
  options: Option<V>[];
  /** In place of the recurrence's own, where its cases combine their options in different ways. */
  combine?: Combine<V>;
  /** What the state is worth, if that is not its options combined: their sum modulo a prime, say. */
  finish?(combined: V): V;
}

export interface Recurrence<V> {
  combine: Combine<V>;
  /**
   * The result is these states, combined. With none, there is nothing to work out.
   * A recurrence is made afresh at every step, so a great many are made only as they are asked for.
   */
  goals: Iterable<State>;
  at(state: State): Rule<V>;
  /** What LeetCode would print, if that is not the result itself. */
  answer?(result: V): Value;
}

export function option<V>(role: string, reads: State[], value: Option<V>['value']): Option<V> {
  return { role, reads, value };
}

/** An option that is worth just what it reads. */
export function copy<V>(role: string, read: State): Option<V> {
  return option(role, [read], (value) => value);
}

export function cases<V>(place: string, options: Option<V>[]): Rule<V> {
  return { place, options };
}

export function base<V>(value: V): Rule<V> {
  return cases('base', [option('base', [], () => value)]);
}

/** The last step of all: from the goals to the result. */
export function finalRule<V>({ goals }: Recurrence<V>): Rule<V> {
  return cases(
    'answer',
    Array.from(goals, (goal) => copy('', goal)),
  );
}

/** All that a rule reads, in order. */
export function readsOf<V>({ options }: Rule<V>): { state: State; role: string }[] {
  return options.flatMap(({ reads, role, parts }) =>
    reads.map((state, index) => ({ state, role: parts?.[index] ?? role })),
  );
}

/** What a rule gives. `read` is asked once for each read, in order. */
export function apply<V>(
  { options, combine, finish }: Rule<V>,
  usual: Combine<V>,
  read: (state: State, role: string) => V,
): V {
  const { none, merge } = combine ?? usual;
  let result: V | undefined;
  for (const { reads, role, parts, value } of options) {
    const worth = value(...reads.map((state, index) => read(state, parts?.[index] ?? role)));
    result = result === undefined ? worth : merge(result, worth);
  }
  return finish?.(result ?? none) ?? result ?? none;
}
