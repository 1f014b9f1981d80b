import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { Pair } from './recurrence';
import { EMPTY, prefixesAt, visible } from './words';

/** word1 runs down the side and word2 along the top, each after the empty prefix. */
export function sheet({ input, t }: Scene<Pair>, state: State | undefined): Sheet {
  const { word1, word2 } = input;
  const j = state?.[1] ?? Infinity;
  return {
    columnName: 'j',
    // Beside its letter, a row has no room for both a name and three digits.
    rowLabel: ([i]) => (word1.length < 100 ? `i = ${i}` : String(i)),
    rowItem: ([i]) => visible(word1[Number(i) - 1] ?? EMPTY),
    mark: { key: [word1.length, word2.length], label: t('cell.answer') },
    strip: {
      label: 'word2',
      items: [EMPTY, ...word2.map(visible)],
      aligned: true,
      look: (column) => (column === j ? 'active' : column < j ? 'plain' : 'spent'),
    },
  };
}

export function tree({ input, t }: Scene<Pair>): TreeLabels {
  return {
    width: `(${input.word1.length},${input.word2.length})`.length,
    label: (key) => `(${key.join(',')})`,
    describe: (key) => t('tree.prefixes', prefixesAt(input, key as State)),
  };
}
