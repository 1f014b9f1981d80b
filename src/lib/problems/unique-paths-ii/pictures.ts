import { gridSheet } from '$lib/families/grid';
import type { SheetOf } from '$lib/families/pictures';
import type { Obstacles } from './recurrence';

export const sheet: SheetOf<Obstacles> = ({ input, t }) =>
  gridSheet(input.grid, t, (square) => (square === 1 ? '■' : undefined));
