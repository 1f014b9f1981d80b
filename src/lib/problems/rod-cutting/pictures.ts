import type { Sheet, Span } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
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

export function tableSheet(scene: Scene<Rod>, [j]: State = [0]): Sheet {
  const {
    input: { prices },
    t,
  } = scene;
  return {
    columnName: 'j',
    rowLabel: () => 'dp',
    mark: { key: [prices.length], label: t('cell.answer') },
    strip: {
      label: t('strip.price'),
      items: ['', ...prices],
      aligned: true,
      look: (k) => (k > j ? 'plain' : wins(scene, k, j) ? 'active' : 'blue'),
    },
    spans: cutRod(scene, j),
  };
}
