import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Puzzle } from '../input';

/** Tries every choice of signs. ways(i, sum) counts those for nums[i..] that reach the target. */
export function* search(recorder: Recorder, { nums, target }: Puzzle): Running<number> {
  const calls = recorder.keyed<number>('ways');

  function ways(i: number, sum: number, role?: string): number {
    calls.call([i, sum], role);
    if (i === nums.length) return calls.return(BigInt(sum) === target ? 1 : 0, 'base');
    const plus = ways(i + 1, sum + nums[i], 'plus');
    const minus = ways(i + 1, sum - nums[i], 'minus');
    return calls.return(plus + minus, 'add');
  }

  const count = ways(0, 0);
  yield 1;
  return count;
}
