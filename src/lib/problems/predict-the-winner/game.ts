import type { Trace } from '$lib/trace/trace';
import type { State } from '$lib/recurrence/recurrence';

export type End = 'left' | 'right';

export interface Turn {
  /** 0 for player 1. */
  player: number;
  /** What remained before the move. */
  range: State;
  end: End;
  number: number;
  /** Both players' totals after it. */
  scores: [number, number];
}

/** The mover's lead in a range, from a finished run of the table. An empty range gives 0. */
export function leadIn(table: Trace, range: State): number {
  return Number(table.valueAt(table.tables[0], range, table.length) ?? 0);
}

function without([i, j]: State, end: End): State {
  return end === 'left' ? [i + 1, j] : [i, j - 1];
}

/** The mover's lead after taking this end, if both play their best from then on. */
export function worth(nums: number[], table: Trace, range: State, end: End): number {
  return nums[range[end === 'left' ? 0 : 1]] - leadIn(table, without(range, end));
}

export function bestEnd(nums: number[], table: Trace, range: State): End {
  return worth(nums, table, range, 'left') === leadIn(table, range) ? 'left' : 'right';
}

export function remaining(nums: number[], moves: Turn[]): State {
  const last = moves.at(-1);
  return last ? without(last.range, last.end) : [0, nums.length - 1];
}

/** The move that takes this end, after the moves so far. */
export function take(nums: number[], moves: Turn[], end: End): Turn {
  const range = remaining(nums, moves);
  const player = moves.length % 2;
  const number = nums[range[end === 'left' ? 0 : 1]];
  const scores: [number, number] = [...(moves.at(-1)?.scores ?? [0, 0])];
  scores[player] += number;
  return { player, range, end, number, scores };
}

/** The game that a walk back through the table stands for. */
export function gameOf(nums: number[], walk: { option: { role: string } }[]): Turn[] {
  const moves: Turn[] = [];
  for (const { option } of walk)
    moves.push(take(nums, moves, option.role === 'right' ? 'right' : 'left'));
  return moves;
}
