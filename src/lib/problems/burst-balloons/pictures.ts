import type { SheetOf } from '$lib/families/pictures';
import { rangeSheet, winningSplit } from '$lib/families/range';
import { type Balloons, padded, table } from './recurrence';

export const sheet: SheetOf<Balloons> = (scene, state) => {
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
};
