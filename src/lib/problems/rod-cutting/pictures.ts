import { rowSheet, type SheetOf } from '$lib/families/pictures';
import type { Span } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import { piecesOf, wins } from './pieces';
import type { Rod } from './recurrence';

/** The rod of j, laid under cells 1 to j and cut from its right end. */
function cutRod(scene: Scene<Rod>, j: number): Span[] {
  let left = j;
  return piecesOf(scene, j).map((k) => {
    left -= k;
    // One cell has no room for words.
    return { from: left + 1, to: left + k, label: k > 1 ? scene.t('span.piece', { k }) : '1' };
  });
}

export const tableSheet: SheetOf<Rod> = (scene, [j] = [0]) => {
  const { input, t } = scene;
  return {
    ...rowSheet('j', input.prices.length, t),
    strip: {
      label: t('strip.price'),
      items: ['', ...input.prices],
      aligned: true,
      look: (k) => (k > j ? 'plain' : wins(scene, k, j) ? 'active' : 'blue'),
    },
    spans: cutRod(scene, j),
  };
};
