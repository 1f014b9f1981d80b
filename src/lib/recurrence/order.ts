import { range, sum } from 'd3';
import type { State } from './recurrence';

/** One pass of the inner loop: `length` states in a straight line. It may be empty. */
export interface Round {
  first: State;
  stride: State;
  length: number;
}

/** The states in the order in which a table is filled. Links count steps by it, so it is explicit. */
export type Order = Round[];

/** From `first` along its last index, up to and including `last`. */
export function rising(first: State, last: number): Round {
  return along(first, 1, last);
}

export function falling(first: State, last: number): Round {
  return along(first, -1, last);
}

function along(first: State, direction: number, last: number): Round {
  const end = first.length - 1;
  const stride = first.map((_, axis) => (axis === end ? direction : 0));
  return { first, stride, length: Math.max(0, (last - first[end]) * direction + 1) };
}

export function stateIn({ first, stride }: Round, index: number): State {
  return first.map((part, axis) => part + index * stride[axis]);
}

export function statesOf(order: Order): State[] {
  return order.flatMap((round) => range(round.length).map((index) => stateIn(round, index)));
}

export function countSteps(order: Order): number {
  return sum(order, ({ length }) => length);
}

/** The state that a step works out. Steps are numbered from 1. */
export function stateOfStep(order: Order, step: number): State {
  let index = step - 1;
  for (const round of order) {
    if (index < round.length) return stateIn(round, index);
    index -= round.length;
  }
  throw new RangeError(`The order has no step ${step}`);
}

/** The step that works out a state, or 0 if the order passes it by. */
export function stepOfState(order: Order, state: State): number {
  let before = 0;
  for (const { first, stride, length } of order) {
    const moving = stride.findIndex(Boolean);
    const index = (state[moving] - first[moving]) / stride[moving];
    const isOnLine = state.every((part, axis) => part === first[axis] + index * stride[axis]);
    if (isOnLine && index >= 0 && index < length) return before + index + 1;
    before += length;
  }
  return 0;
}
