// The orders that a rule builder offers for a table of items and amounts.
import { range } from 'd3';
import { falling, type Order, rising } from '../recurrence/order';
import type { Knapsack } from './knapsack';

export const byRows = ({ sizes, limit = 0 }: Knapsack): Order =>
  range(sizes.length + 1).map((i) => rising([i, 0], limit));

export const byRowsFromRight = ({ sizes, limit = 0 }: Knapsack): Order =>
  range(sizes.length + 1).map((i) => falling([i, limit], 0));

export const byRowsFromBottom = (knapsack: Knapsack): Order => byRows(knapsack).toReversed();

export const byColumns = ({ sizes, limit = 0 }: Knapsack): Order =>
  range(limit + 1).map((a) => ({ first: [0, a], stride: [1, 0], length: sizes.length + 1 }));
