// The input of the practice problems that trade a share: its price on each day.
import { type Domain, listsOf, wholes } from '../input/domain';
import { type Field, numberList, within } from '../input/field';

interface Limits {
  /** The most days. */
  days: number;
  low?: number;
  high: number;
}

export function priceList({ days, low = 0, high }: Limits): Field<number[]> {
  return numberList({ most: days, check: within(low, high) });
}

/** The small lists have three different prices, and at most `fewDays` days. */
export function priceDomain({ days, low = 0, high }: Limits, fewDays: number): Domain<number[]> {
  return listsOf(wholes([low, low + 2], [low, high]), [1, fewDays], days);
}
