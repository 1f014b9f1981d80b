import { finalRule, type Recurrence, type State } from './recurrence';
import { weigh, type Weighed } from './weigh';

/** One state of a solution, and the option that gave it its value. */
export interface Move<V> {
  state: State;
  value: V;
  option: Weighed<V>;
}

/**
 * Follows the winning options back to the base cases, from one state or else from the best goal.
 * Where an option has several reads the walk branches, and finishes each branch before the next.
 * A tie goes to the first option. What cannot be done has no moves.
 */
export function walkBack<V>(
  recurrence: Recurrence<V>,
  valueOf: (state: State) => V,
  from?: State,
): Move<V>[] {
  const { at, combine } = recurrence;
  const goal = (): State[] =>
    weigh([], finalRule(recurrence), combine, valueOf).options.find(({ won }) => won)?.reads ?? [];

  const moves: Move<V>[] = [];
  const waiting = from ? [from] : goal();
  for (let state = waiting.pop(); state; state = waiting.pop()) {
    const { value, options } = weigh(state, at(state), combine, valueOf);
    const option = options.find(({ won }) => won);
    if (!option) continue;
    moves.push({ state, value, option });
    waiting.push(...option.reads.toReversed());
  }
  return moves;
}
