import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';

/** dp[i][s] counts the subsets of the first i numbers that add up to s. */
export function* table(recorder: Recorder, puzzle: Puzzle): Running<bigint> {
  const goal = goalOf(puzzle);
  if (goal === undefined) return 0n;

  const n = puzzle.nums.length;
  const dp = recorder.table<bigint>('dp', [n + 1, goal + 1], ([i]) => (i === 0 ? 0n : undefined));
  dp.write([0, 0], 1n, 'base');
  yield 0;

  for (let i = 1; i <= n; i++) {
    const x = puzzle.nums[i - 1];
    for (let s = 0; s <= goal; s++) {
      const skip = dp.read([i - 1, s], 'skip');
      if (s < x) dp.write([i, s], skip, 'copy');
      else dp.write([i, s], skip + dp.read([i - 1, s - x], 'take'), 'add');
    }
    yield i / n;
  }
  return dp.peek([n, goal]);
}
