import type { SheetOf } from '$lib/families/pictures';
import { visible } from '$lib/families/prefixes';
import { endsStrip, rangeSheet } from '$lib/families/range';
import type { Word } from './recurrence';

export const sheet: SheetOf<Word> = ({ input: { s }, t }, state) => ({
  ...rangeSheet(s.length, t),
  strip: endsStrip('s', s.map(visible), state),
});
