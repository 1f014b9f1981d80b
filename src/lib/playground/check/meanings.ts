// What a learner's cells may mean: a recurrence's states, laid out in a table in some way.
import { valuesOf } from '../../recurrence/evaluate';
import { apply, readsOf, type Recurrence, type State } from '../../recurrence/recurrence';
import type { Value } from '../../values/value';

/** A cell at one moment. In a single row, the key alone does not say what it stands for. */
export interface Spot {
  key: number[];
  /** The round of the outer loop. */
  round: number;
  /** How many times it has been worked out from other cells, this time included. */
  nth: number;
}

/** Which state a cell stands for, and which cell holds a state. */
export interface Layout {
  /** Whether a cell stands for one state after another. */
  isReused: boolean;
  state(spot: Spot): State | undefined;
  key(state: State): number[];
}

/** A kind of subproblem. It is named by the message `meaning.<name>`. */
export interface Subject {
  name: string;
  recurrence: Recurrence<Value>;
  /** Whether the same problem can be solved from the other end. */
  hasMirror: boolean;
  /** Whether it is a real subproblem. Padding is not. */
  has(state: State): boolean;
  /** The part of the input that a state covers, written as code. */
  part(state: State): string;
  /** Whether a number can only be meant as "impossible". */
  isStandIn?(value: number, state: State): boolean;
  /** What the goals' values make the answer, where that is more than combining them. */
  answer?(goals: number[]): Value;
}

/** A subject in one layout. All values are plain numbers here, with 1 for True. */
export interface Meaning {
  name: string;
  hasMirror: boolean;
  isReused: boolean;
  /** Undefined where it has nothing to say. */
  expected(spot: Spot): number | undefined;
  /** What the learner means by a value. A stand-in for infinity is infinity. */
  read(spot: Spot, value: Value | undefined): number;
  /** For a message: the right value as Python prints it, and what the cell covers. */
  describe(spot: Spot): { expected: string; part: string };
  /** The cells that the answer is read from. */
  goals(): number[][];
  answer(goals: number[]): number;
  /** The cells that such a cell is worked out from. */
  sources(spot: Spot): number[][];
  /** What the recurrence makes of their values, right or wrong. A missing one counts as right. */
  combine(spot: Spot, valueAt: (key: number[]) => Value | undefined): number;
}

/** As Python's `==` would have it: True is 1, and 3.0 is 3. What is no number is NaN. */
export function asNumber(value: Value | undefined): number {
  if (value === 'True' || value === 'False') return Number(value === 'True');
  return Number(typeof value === 'string' ? value.replace('inf', 'Infinity') || NaN : value);
}

export function meaningsOf(subject: Subject, layouts: Layout[]): Meaning[] {
  const { name, recurrence, hasMirror, has, part, isStandIn } = subject;
  const { at, combine } = recurrence;
  const right = valuesOf(recurrence);
  const isYesOrNo = typeof combine.none === 'boolean';

  function read(state: State | undefined, value: Value | undefined): number {
    const number = asNumber(value);
    if (state && isStandIn?.(number, state)) return Number(combine.none);
    return isYesOrNo && number > 0 ? 1 : number;
  }
  function typed(number: number): Value {
    if (isYesOrNo) return number > 0;
    return typeof combine.none === 'bigint' ? BigInt(Number.isInteger(number) && number) : number;
  }
  function answer(goals: number[]): number {
    if (subject.answer) return Number(subject.answer(goals));
    const result = goals.map(typed).reduce((a, b) => combine.merge(a, b), combine.none);
    return Number(recurrence.answer?.(result) ?? result);
  }

  return layouts.map((layout): Meaning => {
    function stateOf(spot: Spot): State | undefined {
      const state = layout.state(spot);
      return state && has(state) ? state : undefined;
    }
    return {
      name,
      hasMirror,
      isReused: layout.isReused,
      expected(spot) {
        const state = stateOf(spot);
        const value = state && Number(right(state));
        // A count too large to be exact cannot be compared.
        return Number.isInteger(value) && !Number.isSafeInteger(value) ? undefined : value;
      },
      read: (spot, value) => read(stateOf(spot), value),
      describe(spot) {
        const state = stateOf(spot) as State;
        const value = right(state);
        const expected = isYesOrNo ? (value ? 'True' : 'False') : String(value);
        return { expected: expected.replace('Infinity', 'inf'), part: part(state) };
      },
      goals: () => Array.from(recurrence.goals, layout.key),
      answer,
      sources(spot) {
        const state = stateOf(spot);
        return state ? readsOf(at(state)).map((each) => layout.key(each.state)) : [];
      },
      combine(spot, valueAt) {
        const held = (state: State): Value => {
          const value = has(state) ? valueAt(layout.key(state)) : undefined;
          return value === undefined ? right(state) : typed(read(state, value));
        };
        return Number(apply(at(stateOf(spot) as State), combine, held));
      },
    };
  });
}
