import { visible } from '$lib/families/prefixes';
import { endsStrip, rangeSheet } from '$lib/families/range';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';
import type { Word } from './recurrence';

export function sheet({ input: { s }, t }: Scene<Word>, state: State | undefined): Sheet {
  return { ...rangeSheet(s.length, t), strip: endsStrip('s', s.map(visible), state) };
}
