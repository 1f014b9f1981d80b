import { sum } from 'd3';
import type { Field } from '../../input/field';
import type { Input } from '../../input/read-input';
import type { Problem } from '../../lesson/problem';
import { record } from '../../trace/method';
import type { Entry } from '../protocol';
import type { Meaning } from './meanings';

/** What `src/lib/problems/<lesson>/judge.ts` exports, to have a place in the playground. */
export interface Judge<I extends Input = Input> extends Entry {
  /** The input as Python's arguments. */
  argumentsOf(input: I): string;
  /** The right answer, as Python would print it. */
  answer(input: I): string;
  /** All small inputs, smallest first, then edge cases, then larger random ones. */
  cases(draw: () => number): I[];
  /** One more large input, for a solution that has time to spare. */
  extra(draw: () => number): I;
  /** Inputs that are one step simpler, the simplest first. */
  simpler(input: I): I[];
  /** Inputs on which the known meanings of a table all differ. */
  probes: I[];
  meanings(input: I): Meaning[];
  /** Whether it is a fault to read a cell that this round has already changed. */
  needsOldRow: boolean;
}

type Derived = 'arity' | 'argumentsOf' | 'answer';
type Diagnostic = 'probes' | 'meanings' | 'needsOldRow';

/** The call and its answer come from the problem. Without meanings, no cell is ever named. */
export function judgeOf<I extends Input>(
  { fields, figures, defaultMethod }: Problem<I>,
  own: Omit<Judge<I>, Derived | Diagnostic> & Partial<Pick<Judge<I>, Diagnostic>>,
): Judge<I> {
  const named: [string, Field][] = Object.entries(fields);
  return {
    arity: named.length,
    argumentsOf: (input) => named.map(([name, field]) => field.literal(input[name])).join(', '),
    answer(input) {
      const { answer } = record(figures[defaultMethod].run, input);
      return answer === true ? 'True' : answer === false ? 'False' : String(answer);
    },
    probes: [],
    meanings: () => [],
    needsOldRow: false,
    ...own,
  };
}

/** Every list of up to `longest` numbers from 0 to `largest`: by length, and then by sum. */
export function smallLists(longest: number, largest: number): number[][] {
  const lists: number[][] = [];
  for (let length = 1, level: number[][] = [[]]; length <= longest; length++) {
    level = level.flatMap((list) => Array.from({ length: largest + 1 }, (_, x) => [...list, x]));
    lists.push(...level.toSorted((a, b) => sum(a) - sum(b)));
  }
  return lists;
}

/** Few are long, so that a solution that tries everything can still finish. */
export function randomLengths(): number[] {
  const counts = {
    5: 60,
    7: 120,
    8: 30,
    9: 80,
    10: 20,
    11: 30,
    12: 10,
    13: 8,
    15: 4,
    17: 2,
    19: 1,
    20: 1,
  };
  return Object.entries(counts).flatMap(([length, count]) =>
    Array<number>(count).fill(Number(length)),
  );
}

/** The list with one or two numbers fewer, or with smaller numbers. */
export function simplerLists(nums: number[]): number[][] {
  const dropped = [2, 1].flatMap((count) => nums.map((_, index) => nums.toSpliced(index, count)));
  const lowered = nums.flatMap((x, index) =>
    x > 0 ? [0, x >> 1, x - 1].map((y) => nums.with(index, y)) : [],
  );
  const halved = nums.some(Boolean) ? [nums.map((x) => x >> 1)] : [];
  return [...dropped.filter((list) => list.length > 0), ...halved, ...lowered];
}
