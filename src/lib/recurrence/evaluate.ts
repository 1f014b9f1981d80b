import { atOnce } from '../trace/slices';
import type { Value } from '../values/value';
import { apply, finalRule, readsOf, type Recurrence, type State } from './recurrence';

/** Works out a state and all that it needs, each once, without recording. `known` keeps them. */
export function* evaluate<V>(
  { at, combine }: Pick<Recurrence<V>, 'at' | 'combine'>,
  wanted: State,
  known: Map<string, V>,
): Generator<number, V, void> {
  const waiting = [wanted];
  for (let state = waiting.pop(); state; state = waiting.pop()) {
    if (known.has(String(state))) continue;
    const rule = at(state);
    const missing = readsOf(rule).filter((read) => !known.has(String(read.state)));
    if (missing.length > 0) waiting.push(state, ...missing.map((read) => read.state));
    else
      known.set(
        String(state),
        apply(rule, combine, (read) => known.get(String(read)) as V),
      );
    yield 0;
  }
  return known.get(String(wanted)) as V;
}

/** The right value of any state, worked out when it is first asked for. */
export function valuesOf<V>(recurrence: Recurrence<V>): (state: State) => V {
  const known = new Map<string, V>();
  return (state) => atOnce(evaluate(recurrence, state, known));
}

/** What LeetCode would print. */
export function answerOf<V extends Value>(recurrence: Recurrence<V>): Value {
  const result = apply(finalRule(recurrence), recurrence.combine, valuesOf(recurrence));
  return recurrence.answer?.(result) ?? result;
}
