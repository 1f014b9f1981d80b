import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Game } from '../input';

/** The table in one row: dp[j] holds row i + 1 until it is overwritten with row i. */
export function* rolling(recorder: Recorder, { nums }: Game): Running<boolean> {
  const n = nums.length;
  const dp = recorder.table<number>('dp', [n]);

  for (let j = 0; j < n; j++) dp.write([j], nums[j], 'base');
  yield 0;

  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp.read([j], 'left');
      const right = nums[j] - dp.read([j - 1], 'right');
      dp.write([j], Math.max(left, right), 'choose');
    }
    yield (1 - i / n) ** 2;
  }
  return dp.peek([n - 1]) >= 0;
}
