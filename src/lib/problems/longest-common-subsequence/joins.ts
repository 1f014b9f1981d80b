import { valuesOf } from '$lib/recurrence/evaluate';
import { common, type Pair } from './recurrence';

/** A line between two equal letters: their places in text1 and text2, from 0. */
export type Join = [top: number, bottom: number];

/** Joins each of these letters of text1, from the left, to its first partner, if it still has one. */
export function firstPartners({ text1, text2 }: Pair, tops: number[]): Join[] {
  const joins: Join[] = [];
  for (const top of tops.toSorted((a, b) => a - b)) {
    const [, last] = joins.at(-1) ?? [-1, -1];
    const bottom = text2.indexOf(text1[top], last + 1);
    if (bottom >= 0) joins.push([top, bottom]);
  }
  return joins;
}

export function mostJoins(pair: Pair): number {
  return valuesOf(common(pair))([pair.text1.length, pair.text2.length]);
}
