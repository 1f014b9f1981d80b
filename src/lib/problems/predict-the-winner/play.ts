import type { Trace } from '$lib/trace/trace';
import { bestEnd, type End, leadIn, type Turn, remaining, take, worth } from './game';

/** The game after the reader's picks, with best play for the other side. */
export function playOut(nums: number[], table: Trace, reader: number, picks: End[]): Turn[] {
  const moves: Turn[] = [];
  while (moves.length < nums.length) {
    const theirs = moves.length % 2 !== reader;
    const end = theirs ? bestEnd(nums, table, remaining(nums, moves)) : picks[moves.length >> 1];
    if (!end) break;
    moves.push(take(nums, moves, end));
  }
  return moves;
}

/** A tie goes to player 1. */
export function wins(player: number, lead: number): boolean {
  return player === 0 ? lead >= 0 : lead > 0;
}

export interface Lapse {
  move: Turn;
  /** Counts the reader's moves from 1. */
  turn: number;
  /** The reader's final lead under best play, before the move and after it. */
  before: number;
  after: number;
}

/** The move that turned a win into a loss or, failing that, the one that cost most. */
export function worstLapse(
  nums: number[],
  table: Trace,
  reader: number,
  moves: Turn[],
): Lapse | undefined {
  const lapses = moves
    .filter((move) => move.player === reader)
    .map((move, index): Lapse => {
      const ahead = move.scores[reader] - move.number - move.scores[1 - reader];
      const before = ahead + leadIn(table, move.range);
      return {
        move,
        turn: index + 1,
        before,
        after: ahead + worth(nums, table, move.range, move.end),
      };
    })
    .filter(({ before, after }) => after < before);
  const decisive = lapses.find(({ before, after }) => wins(reader, before) && !wins(reader, after));
  return decisive ?? lapses.sort((x, y) => y.before - y.after - (x.before - x.after))[0];
}
