import type { Params } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { CallCounts } from '../recurrence/count';
import type { State } from '../recurrence/recurrence';
import type { Slip } from '../recurrence/slip';
import type { Value } from '../values/value';

/** What `src/lib/problems/<lesson>/practice.ts` exports. A page fetches it only when it is needed. */
export interface Practice<I = Input, V extends Value = Value> {
  /** Each is named by the message `slip.<id>.name`, and worked in numbers by `slip.<id>`. */
  slips: Record<string, Slip<I, V>>;
  /**
   * The slots for those messages, and for the hints `quiz.meaning`, `quiz.meaning.base` and
   * `quiz.<place>`. `right` gives the states that come before this one; `value` is the slip's.
   */
  facts(input: I, state: State, right: (state: State) => V, value: V): Params;
  /** A small input for an exercise, made with a source of numbers from 0 up to 1. */
  candidate(draw: () => number): I;
  /** For class sets, where `candidate` has too few inputs of one size. It never changes either. */
  forClass?(draw: () => number): I;
  /** The slips that every exercise shows up. Links carry seeds, so this never changes. */
  tempting: string[];
  /** What else an exercise's input must be like. It never changes either. */
  suits?(input: I): boolean;
  /** For the chart of work: an input's size, and one like it of another size. */
  sizeOf(input: I): number;
  resized(input: I, size: number): I;
  /** A short cut, where counting the calls state by state would take too long. */
  calls?(input: I): CallCounts;
}
