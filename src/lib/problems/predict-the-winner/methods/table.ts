import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Game } from '../input';

/** dp[i][j] is how far ahead the player to move ends up, when nums[i..j] remain. */
export function* table(recorder: Recorder, { nums }: Game): Running<boolean> {
  const n = nums.length;
  const dp = recorder.table<number>('dp', [n, n]);

  for (let i = 0; i < n; i++) dp.write([i, i], nums[i], 'base');
  yield 0;

  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp.read([i + 1, j], 'left');
      const right = nums[j] - dp.read([i, j - 1], 'right');
      dp.write([i, j], Math.max(left, right), 'choose');
    }
    yield (1 - i / n) ** 2;
  }
  return dp.peek([0, n - 1]) >= 0;
}
