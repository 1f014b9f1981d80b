import { type Domain, converted, listsOf, recordsOf, wholes } from '$lib/input/domain';
import type { Packing } from './recurrence';

const item = recordsOf({ weight: wholes([1, 2], [1, 200]), value: wholes([1, 3], [0, 1000]) });

export const domain: Domain<Packing> = converted(
  recordsOf({ items: listsOf(item, [1, 3], 200), capacity: wholes([0, 3], [0, 1000]) }),
  ({ items, capacity }) => ({
    weights: items.map(({ weight }) => weight),
    values: items.map(({ value }) => value),
    capacity,
  }),
  ({ weights, values, capacity }) => ({
    items: weights.map((weight, at) => ({ weight, value: values[at] })),
    capacity,
  }),
);
