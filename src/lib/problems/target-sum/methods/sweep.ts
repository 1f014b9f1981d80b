import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';

/** dp[s] counts the subsets of the numbers so far that add up to s. */
export function* sweep(recorder: Recorder, puzzle: Puzzle): Running<bigint> {
  const { nums } = puzzle;
  const goal = goalOf(puzzle);
  if (goal === undefined) return 0n;

  const dp = recorder.table<bigint>('dp', [goal + 1], () => 0n);
  dp.write([0], 1n, 'base');
  yield 0;

  for (const [index, x] of nums.entries()) {
    for (let s = goal; s >= x; s--) {
      dp.write([s], dp.read([s], 'skip') + dp.read([s - x], 'take'), 'add');
    }
    yield index / nums.length;
  }
  return dp.peek([goal]);
}
