import type { Scene } from '../figure/spec';
import type { Text } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Step } from '../trace/step';
import type { Trace } from '../trace/trace';

/** A known way to go wrong, and what it gives here. It is named by the message `slip.<id>.name`. */
export interface Outcome {
  id: string;
  value: number | bigint;
  /** The slip, shown with this step's numbers. */
  text: Text;
}

/** What predict mode needs to know about one step. */
export interface Prompt {
  /** The first hint and the last. Neither states the value. */
  meaning: Text;
  formula: Text;
  slips: Outcome[];
}

/** `scene` is the step being asked about, with its value veiled. */
export type Quiz<I = Input> = (scene: Scene<I>) => Prompt;

/** `right`, or the slips that would give this guess. A right answer is never a slip. */
export function diagnose<O extends { value: number | bigint }>(
  guess: bigint,
  right: number | bigint,
  outcomes: O[],
): 'right' | O[] {
  if (guess === BigInt(right)) return 'right';
  return outcomes.filter(({ value }) => BigInt(value) === guess);
}

/** A base case, or nothing added to nothing. */
export function isRoutine({ reads, value }: Step): boolean {
  return reads.length === 0 || (value == 0 && reads.every((read) => read.value == 0));
}

/** The first step from `step` on after which there is something worth predicting. */
export function skipRoutine(trace: Trace, step: number): number {
  while (step < trace.length && isRoutine(trace.step(step + 1))) step++;
  return step;
}
