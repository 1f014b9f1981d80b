import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Game } from '../input';

/** The search, but each range is solved once and looked up after that. */
export function* memo(recorder: Recorder, { nums }: Game): Running<boolean> {
  const n = nums.length;
  const memo = recorder.table<number>('memo', [n, n]);

  function lead(i: number, j: number, role?: string): number {
    if (memo.has([i, j])) return memo.hit([i, j], role);
    memo.call([i, j], role);
    if (i === j) return memo.return(nums[i], 'base');
    const left = nums[i] - lead(i + 1, j, 'left');
    const right = nums[j] - lead(i, j - 1, 'right');
    return memo.return(Math.max(left, right), 'choose');
  }

  const result = lead(0, n - 1);
  yield 1;
  return result >= 0;
}
