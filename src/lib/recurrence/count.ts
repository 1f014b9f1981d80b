import { total } from './combine';
import { evaluate } from './evaluate';
import {
  cases,
  copy,
  finalRule,
  option,
  readsOf,
  type Recurrence,
  type Rule,
  type State,
} from './recurrence';

/** How many calls each kind of recursion makes. A memo hit counts as a call. */
export interface CallCounts {
  search: bigint;
  memo: bigint;
}

/** The search's calls follow a recurrence too: one for a state, and those of all that it reads. */
export function* countCalls<V>(recurrence: Recurrence<V>): Generator<number, CallCounts, void> {
  const readsAt = new Map<string, number>();
  const at = (state: State): Rule<bigint> => {
    const reads = readsOf(recurrence.at(state));
    readsAt.set(String(state), reads.length);
    return cases('', [
      option('', [], () => 1n),
      ...reads.map((read) => copy<bigint>('', read.state)),
    ]);
  };

  const known = new Map<string, bigint>();
  let search = 0n;
  for (const goal of recurrence.goals)
    search += yield* evaluate({ at, combine: total }, goal, known);
  // A memo makes each state's calls once.
  let memo = [...recurrence.goals].length;
  for (const count of readsAt.values()) memo += count;
  return { search, memo: BigInt(memo) };
}

/** Whether a recursion would make more than `most` calls. It takes no longer than that to tell. */
export function callsExceed<V>(
  recurrence: Recurrence<V>,
  remembers: boolean,
  most: number,
): boolean {
  const waiting = readsOf(finalRule(recurrence));
  const seen = new Set<string>();
  let calls = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (++calls > most) return true;
    if (seen.has(String(next.state))) continue;
    if (remembers) seen.add(String(next.state));
    waiting.push(...readsOf(recurrence.at(next.state)));
  }
  return false;
}
