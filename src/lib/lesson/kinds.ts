// The kinds that problems are sorted into.

/** Problems of one family have states of the same shape. They are in the order of the course. */
export const FAMILIES = [
  'row',
  'loop',
  'pieces',
  'ending',
  'grid',
  'sequences',
  'knapsack',
  'stock',
  'game',
  'range',
  'tree',
  'graph',
  'set',
] as const;
export type Family = (typeof FAMILIES)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
