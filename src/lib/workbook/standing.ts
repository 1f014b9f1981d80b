// What the reader has done with a problem, from their progress and their log.
import type { Family } from '../lesson/kinds';
import { log } from '../progress/log.svelte';
import { progress } from '../progress/progress.svelte';
import { howWritten } from '../progress/writing';
import type { Item } from './item';

/** A pass from a release that kept no dates is not in the log. */
export function isSolved(id: string): boolean {
  return Boolean(howWritten(id)) || log.of(id).some(({ solved }) => solved);
}

/** A family is met once the reader has worked on the page of one of its problems, or solved one. */
export function metFamilies(items: Item[]): Set<Family> {
  const begun = items.filter(({ id }) => progress.hasBegun(id) || isSolved(id));
  return new Set(begun.map(({ family }) => family));
}
