import type { Filling } from '../recurrence/fill';
import { rising } from '../recurrence/order';

/** The cells from 0 to `last`, filled from left to right. */
export function rowUpTo(last: number): Pick<Filling<never>, 'size' | 'order'> {
  return { size: [last + 1], order: [rising([0], last)] };
}
