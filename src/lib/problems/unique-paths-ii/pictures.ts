import { gridSheet } from '$lib/families/grid';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Scene } from '$lib/figure/spec';
import type { Obstacles } from './recurrence';

export const sheet = ({ input, t }: Scene<Obstacles>): Sheet =>
  gridSheet(input.grid, t, (square) => (square === 1 ? '■' : undefined));
