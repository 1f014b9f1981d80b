// Finds the round to open. One that was left unfinished goes on, so that nothing typed is lost.
import { fragmentOf } from '../../links/fragment';
import type { Item } from '../item';
import { isSolved, metFamilies } from '../standing';
import { deal, type Scope } from './deal';
import { allRounds, beginRound } from './stored-round';

export const roundLink = (id: string): string => fragmentOf({ round: id });
export const reviewLink = (problem: string): string => fragmentOf({ review: problem });

/** What such a link asks for. */
export function readLink(hash: string): { round?: string; review?: string } {
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

export function unfinishedMixed(items: Item[]): string | undefined {
  const isKnown = (problem: string): boolean => items.some(({ id }) => id === problem);
  return allRounds().findLast(
    ({ problem, scope, outcome }) => scope && !outcome && isKnown(problem),
  )?.id;
}

export function mixedRound(items: Item[], scope: Scope, isTimed: boolean): string {
  const dealt = allRounds().flatMap((round) => (round.scope ? round.problem : []));
  const reader = { met: metFamilies(items), dealt, isSolved };
  return (
    unfinishedMixed(items) ??
    beginRound({ problem: deal(items, scope, reader, Math.random).id, scope, isTimed })
  );
}

export function reviewRound(problem: string): string {
  const unfinished = allRounds().findLast(
    (round) => round.problem === problem && !round.scope && !round.outcome,
  );
  return unfinished?.id ?? beginRound({ problem, isTimed: false });
}
