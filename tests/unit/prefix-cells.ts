import { cross, range } from 'd3';

/** Every pair of prefixes of two sequences of this length, as their two lengths. */
export const prefixPairs = (length) => cross(range(length + 1), range(length + 1));
