// Chooses the next problem of mixed practice.
import type { Family } from '../../lesson/kinds';
import type { Item } from '../item';

/** What to deal from: the families that the reader has met, all easy problems, or all problems. */
export const SCOPES = ['met', 'easy', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

/** A problem rests for this many deals, so that one which was given up does not come straight back. */
const REST = 5;

export interface Reader {
  met: Set<Family>;
  /** The ids of the problems that were dealt before, the latest last. */
  dealt: string[];
  isSolved(id: string): boolean;
}

/** A reader who has met no family gets the easy problems. */
function poolOf(items: Item[], scope: Scope, met: Set<Family>): Item[] {
  if (scope === 'all') return items;
  if (scope === 'met' && met.size > 0) return items.filter(({ family }) => met.has(family));
  return items.filter(({ difficulty }) => difficulty === 'easy');
}

/** `draw` gives a number from 0 up to 1. */
export function deal(items: Item[], scope: Scope, reader: Reader, draw: () => number): Item {
  const { met, dealt, isSolved } = reader;
  const last = items.find(({ id }) => id === dealt.at(-1));
  // The most important comes first. A wish that no problem meets is dropped.
  const wishes: ((item: Item) => boolean)[] = [
    (item) => item !== last,
    ({ id }) => !dealt.slice(-REST).includes(id),
    ({ id }) => !isSolved(id),
    ({ family }) => family !== last?.family,
    ({ id }) => !dealt.includes(id),
    // To have met a family is not yet to be ready for its hardest problem.
    ({ difficulty }) => scope !== 'met' || difficulty !== 'hard',
  ];
  let pool = poolOf(items, scope, met);
  for (const wish of wishes) if (pool.some(wish)) pool = pool.filter(wish);
  return pool[Math.floor(draw() * pool.length)];
}
