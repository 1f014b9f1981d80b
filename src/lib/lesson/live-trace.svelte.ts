import { untrack } from 'svelte';
import { type Method, recording } from '../trace/method';
import type { Trace } from '../trace/trace';
import { paper } from '../ui/paper.svelte';

/** A longer trace is dropped when its owner leaves the screen, and made again on return. */
export const KEPT_STEPS = 20_000;

/** A method's trace for an activity, kept up with the input for as long as it is in sight. */
export function liveTrace<I>(
  method: Method<I>,
  input: () => I,
  inSight: () => boolean,
): { readonly trace: Trace | undefined } {
  let result: { input: I; trace: Trace } | undefined = $state.raw();

  $effect(() => {
    const wanted = input();
    if (result && (result.input !== wanted || (!inSight() && result.trace.length > KEPT_STEPS))) {
      result = undefined;
    }
    if (result || !inSight()) return;
    const work = recording(method, wanted);
    const { pace } = paper;
    return untrack(() => pace(work, (trace) => (result = { input: wanted, trace })));
  });

  return {
    get trace() {
      return result?.input === input() ? result?.trace : undefined;
    },
  };
}
