import type { Trace } from '$lib/trace/trace';
import type { Range } from './figures/range';

export type End = 'left' | 'right';

export interface Move {
  /** 0 for player 1. */
  player: number;
  /** What remained before the move. */
  range: Range;
  end: End;
  number: number;
  /** Both players' totals after it. */
  scores: [number, number];
}

/** The mover's lead in a range, from a finished run of the table. An empty range gives 0. */
export function leadIn(table: Trace, range: Range): number {
  return Number(table.valueAt(table.tables[0], range, table.length) ?? 0);
}

export function without([i, j]: Range, end: End): Range {
  return end === 'left' ? [i + 1, j] : [i, j - 1];
}

/** The mover's lead after taking this end, if both play their best from then on. */
export function worth(nums: number[], table: Trace, range: Range, end: End): number {
  return nums[range[end === 'left' ? 0 : 1]] - leadIn(table, without(range, end));
}

export function bestEnd(nums: number[], table: Trace, range: Range): End {
  return worth(nums, table, range, 'left') === leadIn(table, range) ? 'left' : 'right';
}

export function remaining(nums: number[], moves: Move[]): Range {
  const last = moves.at(-1);
  return last ? without(last.range, last.end) : [0, nums.length - 1];
}

/** The move that takes this end, after the moves so far. */
export function take(nums: number[], moves: Move[], end: End): Move {
  const range = remaining(nums, moves);
  const player = moves.length % 2;
  const number = nums[range[end === 'left' ? 0 : 1]];
  const scores: [number, number] = [...(moves.at(-1)?.scores ?? [0, 0])];
  scores[player] += number;
  return { player, range, end, number, scores };
}

/** Walks the table back from the answer, always along the choice that gave the cell its value. */
export function bestGame(nums: number[], table: Trace): Move[] {
  const moves: Move[] = [];
  while (moves.length < nums.length) {
    moves.push(take(nums, moves, bestEnd(nums, table, remaining(nums, moves))));
  }
  return moves;
}
