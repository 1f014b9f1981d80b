import type { Params } from '../i18n/translate';
import type { Domain } from '../input/domain';
import type { Input } from '../input/read-input';
import type { Order } from '../recurrence/order';
import type { Option, State } from '../recurrence/recurrence';
import type { Value } from '../values/value';
import type { Merge } from './merges';

/** The recipe's five questions. */
export const STAGES = ['state', 'choices', 'base', 'order', 'answer'] as const;
export type Stage = (typeof STAGES)[number];

/** Something to build a rule from. The message `<stage>.<id>` puts it in words. */
export interface Part {
  /** In the manner of Python, and so the same in every locale. */
  formula: string;
  /** No rule that has it is right. The message `<stage>.<id>.why` says what is wrong with it. */
  flawed?: true;
}

/** A cell of the right table on some input or, without a state, that input's whole problem. */
export interface Situation<I> {
  input: I;
  state?: State;
  /** More slots for the message `state.<id>.case`, which also has the fields and `value`. */
  facts?: Params;
}

/** A state that remembers too little: it keeps the same of two situations that differ. */
export interface Forgetful<I> extends Part {
  situations: [Situation<I>, Situation<I>];
  keeps(situation: Situation<I>): unknown;
}

/** A state that remembers enough, or too much. */
export interface Sufficient extends Part {
  /** How many cells it needs for an input of the size that the message `state.size` describes. */
  cells(size: number): bigint;
}

export interface Picks {
  state?: string;
  choices: string[];
  merge?: Merge;
  base?: string;
  order?: string;
  answer?: string;
}

/**
 * What `src/lib/problems/<lesson>/derive.ts` exports. Its right state is that of the main table.
 * Inputs are small here, so counts are plain numbers. A stage with only one part is supplied.
 */
export interface Derivation<I = Input, V = number | boolean> {
  domain: Domain<I>;
  state: Record<string, Forgetful<I> | Sufficient>;
  /** The sizes at which a state that remembers too much is counted. */
  sizes: number[];
  /** A choice gives no option where it does not apply. */
  choices: Record<string, Part & { options(input: I, state: State): Omit<Option<V>, 'role'>[] }>;
  /** Undefined for a state that is no base case. */
  base: Record<string, Part & { value(input: I, state: State): V | undefined }>;
  /** Each goes through every cell of the table. The base cases are taken out and set first. */
  order: Record<string, Part & { order(input: I): Order }>;
  /** What LeetCode would print. */
  answer: Record<string, Part & { value(input: I, dp: (state: State) => V): Value }>;
  /** What the formulas call a cell, if not by its indexes. */
  name?(state: State): string;
  /** One right rule, for Show me. Any other that works passes too. */
  solution: Required<Picks>;
}

/** An option of a choice that reads one cell. */
export function reading<V>(
  state: State,
  value: (read: V) => V = (read) => read,
): Omit<Option<V>, 'role'> {
  return { reads: [state], value };
}
