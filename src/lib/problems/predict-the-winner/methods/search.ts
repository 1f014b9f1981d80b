import type { Recorder } from '$lib/trace/recorder';
import type { Running } from '$lib/trace/method';
import type { Game } from '../input';

/** Plays out every game. lead(i, j) is how far ahead the player to move ends up. */
export function* search(recorder: Recorder, { nums }: Game): Running<boolean> {
  const calls = recorder.keyed<number>('lead');

  function lead(i: number, j: number, role?: string): number {
    calls.call([i, j], role);
    if (i === j) return calls.return(nums[i], 'base');
    const left = nums[i] - lead(i + 1, j, 'left');
    const right = nums[j] - lead(i, j - 1, 'right');
    return calls.return(Math.max(left, right), 'choose');
  }

  const result = lead(0, nums.length - 1);
  yield 1;
  return result >= 0;
}
