import { sum } from 'd3';
import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Game } from '../input';

/** f(i, j) is the most that the player to move can collect, whatever the opponent does. */
export function* ownTotal(recorder: Recorder, { nums }: Game): Running<boolean> {
  const n = nums.length;
  const memo = recorder.table<number>('memo', [n, n]);

  function f(i: number, j: number, role?: string): number {
    if (memo.has([i, j])) return memo.hit([i, j], role);
    memo.call([i, j], role);
    if (j - i < 2) return memo.return(Math.max(nums[i], nums[j]), 'base');
    const left = nums[i] + Math.min(f(i + 1, j - 1, 'left'), f(i + 2, j, 'left'));
    const right = nums[j] + Math.min(f(i + 1, j - 1, 'right'), f(i, j - 2, 'right'));
    return memo.return(Math.max(left, right), 'choose');
  }

  const best = f(0, n - 1);
  yield 1;
  return 2 * best >= sum(nums);
}
