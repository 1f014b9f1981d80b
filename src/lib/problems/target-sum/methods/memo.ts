import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Puzzle } from '../input';

/** The search, but each (index, sum) is solved once and looked up after that. */
export function memo(recorder: Recorder, { nums, target }: Puzzle): Running<number> {
  const memo = recorder.keyed<number>('memo');

  // There can be 100,000 states, so the recursion pauses. `done` is the share of the full tree
  // that lies to the left of this call.
  function* ways(i: number, sum: number, done: number, role?: string): Running<number> {
    if (memo.has([i, sum])) return memo.hit([i, sum], role);
    memo.call([i, sum], role);
    if (i === nums.length) return memo.return(BigInt(sum) === target ? 1 : 0, 'base');
    const plus = yield* ways(i + 1, sum + nums[i], done, 'plus');
    const minus = yield* ways(i + 1, sum - nums[i], done + 0.5 ** (i + 1), 'minus');
    yield done;
    return memo.return(plus + minus, 'add');
  }

  return ways(0, 0, 0);
}
