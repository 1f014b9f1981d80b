import type { Value } from '../values/value';
import { Recorder } from './recorder';
import { atOnce } from './slices';
import type { Trace } from './trace';

/**
 * An algorithm at work. Each `yield` ends a round of its outer loop and says how much of the run
 * is done, from 0 to 1. A long run pauses there to let the page respond.
 */
export type Running<A extends Value = Value> = Generator<number, A, void>;

export type Method<Input> = (recorder: Recorder, input: Input) => Running;

/** Runs a method a round at a time, yielding its progress. */
export function* recording<Input>(
  method: Method<Input>,
  input: Input,
): Generator<number, Trace, void> {
  const recorder = new Recorder();
  const run = method(recorder, input);
  for (let round = run.next(); ; round = run.next()) {
    if (round.done) return recorder.finish(round.value);
    recorder.endRound();
    yield round.value;
  }
}

/** Runs a method to its end without pausing. */
export function record<Input>(method: Method<Input>, input: Input): Trace {
  return atOnce(recording(method, input));
}
