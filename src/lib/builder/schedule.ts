import type { State } from '../recurrence/recurrence';

/** Why a table cannot be filled. It stops at the first state of `chain`. */
export interface Halt {
  kind: 'outside' | 'endless' | 'early';
  /** Each state needs the next. */
  chain: State[];
}

/** The states that can be worked out, in turn, and what stops the rest. */
export interface Schedule {
  done: State[];
  halt?: Halt;
}

type Needs = (state: State) => State[];

/** Puts each state after those that it needs. What stops this would stop any order. */
export function anyOrder(states: State[], needs: Needs): Schedule {
  const cells = new Set(states.map(String));
  const done = new Map<string, State>();

  function visit(state: State, callers: State[]): Halt | undefined {
    if (done.has(String(state))) return undefined;
    const path = [...callers, state];
    for (const read of needs(state)) {
      if (!cells.has(String(read))) return { kind: 'outside', chain: [state, read] };
      const start = path.findIndex((each) => String(each) === String(read));
      if (start >= 0) return { kind: 'endless', chain: [...path.slice(start), read] };
      const halt = visit(read, path);
      if (halt) return halt;
    }
    done.set(String(state), state);
  }

  for (const state of states) {
    const halt = visit(state, []);
    if (halt) return { done: [...done.values()], halt };
  }
  return { done: [...done.values()] };
}

/** Takes the states as they come, until one needs a cell that is not ready. */
export function thisOrder(states: State[], needs: Needs): Schedule {
  const free = anyOrder(states, needs);
  if (free.halt) return free;

  const ready = new Set<string>();
  for (const [index, state] of states.entries()) {
    const read = needs(state).find((each) => !ready.has(String(each)));
    if (read)
      return { done: states.slice(0, index), halt: { kind: 'early', chain: [state, read] } };
    ready.add(String(state));
  }
  return { done: states };
}
