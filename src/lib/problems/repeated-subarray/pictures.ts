import type { SheetOf } from '$lib/families/pictures';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { type Pair, prefixes } from './recurrence';

/** The first cell that holds the answer. Undefined until that is known, or if nothing is shared. */
export function bestCell({ input: { nums1, nums2 }, moment }: Scene<Pair>): State | undefined {
  const length = Number(moment.answer ?? 0);
  if (length < 1) return undefined;
  // There may be a million cells, and few are worth looking up: both ends of the run must match.
  for (let i = length; i <= nums1.length; i++) {
    for (let j = length; j <= nums2.length; j++) {
      const mayBe = nums1[i - 1] === nums2[j - 1] && nums1[i - length] === nums2[j - length];
      if (mayBe && moment.value([i, j]) === length) return [i, j];
    }
  }
}

export const sheet: SheetOf<Pair> = (scene, state) => {
  const key = bestCell(scene);
  return { ...prefixes.sheet(scene, state), mark: key && { key, label: scene.t('cell.answer') } };
};
