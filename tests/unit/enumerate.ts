import { range } from 'd3';

export const subsetsOf = (items) =>
  items.reduce((all, item) => [...all, ...all.map((subset) => [...subset, item])], [[]]);

/** The ways to keep some of n items in a row, with no gaps. */
export const runsIn = (n) =>
  subsetsOf(range(n)).filter((kept) => kept.at(-1) - kept[0] + 1 === kept.length);
