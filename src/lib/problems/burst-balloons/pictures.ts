import { rangeSheet, winningSplit } from '$lib/families/range';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import { type Balloons, padded, table } from './recurrence';

export function sheet(scene: Scene<Balloons>, state: State | undefined): Sheet {
  const v = padded(scene.input);
  const [i, j] = state ?? [-1, v.length];
  const k = state && winningSplit(table, scene, state);
  return {
    ...rangeSheet(v.length, scene.t),
    used: ([row, column]) => row < column,
    strip: {
      label: 'v',
      items: v,
      aligned: true,
      look(index) {
        if (index < i || index > j) return 'spent';
        if (k === undefined || index === i || index === j) return 'plain';
        return index === k ? 'violet' : index < k ? 'blue' : 'orange';
      },
    },
  };
}
