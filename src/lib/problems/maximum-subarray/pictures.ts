import { endingSheet, type List } from '$lib/families/ending';
import type { SheetOf } from '$lib/families/pictures';
import type { Scene } from '$lib/figure/spec';

/** Where the best subarray that ends at i starts. While Test me asks, that is not shown. */
function startOf({ moment }: Scene<List>, i: number): number {
  if (moment.value([i]) === undefined) return i;
  let start = i;
  while (start > 0 && Number(moment.value([start - 1])) >= 0) start--;
  return start;
}

export const sheet: SheetOf<List> = (scene, [i] = [-1]) => {
  const start = i < 0 ? i : startOf(scene, i);
  return endingSheet(scene, {
    label: 'nums',
    items: scene.input.nums,
    aligned: true,
    look(j) {
      if (j === i) return 'active';
      return start <= j && j < i ? 'blue' : 'plain';
    },
  });
};
