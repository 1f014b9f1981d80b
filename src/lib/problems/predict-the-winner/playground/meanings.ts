import { sum } from 'd3';
import type { Meaning, Spot } from '$lib/playground/check/meanings';
import { record } from '$lib/trace/method';
import { sameKey } from '$lib/trace/key';
import { leadIn } from '../best-game';
import type { Range } from '../figures/range';
import type { Game } from '../input';
import { table } from '../methods/table';

/** How a cell names its range, and which cell holds a range. */
interface Layout {
  size: number;
  range(spot: Spot): Range;
  key(range: Range): number[];
}

const LAYOUTS: Layout[] = [
  { size: 2, range: ({ key: [i, j] }) => [i, j], key: ([i, j]) => [i, j] },
  // Half-open, from 1, and by length either way round.
  { size: 2, range: ({ key: [i, j] }) => [i, j - 1], key: ([i, j]) => [i, j + 1] },
  { size: 2, range: ({ key: [i, j] }) => [i - 1, j - 1], key: ([i, j]) => [i + 1, j + 1] },
  { size: 2, range: ({ key: [gap, i] }) => [i, i + gap], key: ([i, j]) => [j - i, i] },
  {
    size: 2,
    range: ({ key: [i, length] }) => [i, i + length - 1],
    key: ([i, j]) => [i, j - i + 1],
  },
  // One row, in which each write makes a slot's range one longer.
  { size: 1, range: ({ key: [j], nth }) => [j - nth, j], key: ([, j]) => [j] },
  { size: 1, range: ({ key: [i], nth }) => [i, i + nth], key: ([i]) => [i] },
];

/** What is dropped from each end: by one move, and by two. */
const ONE_MOVE = [
  [1, 0],
  [0, 1],
];
const TWO_MOVES = [
  [1, 1],
  [2, 0],
  [0, 2],
];

export function meanings({ nums }: Game): Meaning[] {
  const leads = record(table, { nums });
  const lead = (range: Range): number => leadIn(leads, range);
  const total = ([i, j]: Range): number => sum(nums.slice(i, j + 1));
  const own = (range: Range): number => (total(range) + lead(range)) / 2;

  const { max, min } = Math;

  const all: {
    name: string;
    value: typeof lead;
    moves: number[][];
    rule(range: Range, from: number[]): number;
  }[] = [
    {
      name: 'lead',
      value: lead,
      moves: ONE_MOVE,
      rule: ([i, j], [a, b]) => max(nums[i] - a, nums[j] - b),
    },
    {
      name: 'own',
      value: own,
      moves: TWO_MOVES,
      rule: ([i, j], [both, a, b]) => max(nums[i] + min(both, a), nums[j] + min(both, b)),
    },
    // With the range's sum at hand, a total needs only one move.
    { name: 'own', value: own, moves: ONE_MOVE, rule: (range, [a, b]) => total(range) - min(a, b) },
    {
      name: 'theirs',
      value: (range) => total(range) - own(range),
      moves: ONE_MOVE,
      rule: ([i, j], [a, b]) => min(total([i + 1, j]) - a, total([i, j - 1]) - b),
    },
  ];

  return all.flatMap(({ name, value, moves, rule }) =>
    LAYOUTS.map((layout): Meaning => ({
      name,
      expected(spot) {
        const [i, j] = layout.range(spot);
        return spot.key.length === layout.size && i >= 0 && i <= j && j < nums.length
          ? BigInt(value([i, j]))
          : undefined;
      },
      combine(spot, values) {
        const [i, j] = layout.range(spot);
        return i >= 0 && i < j && j < nums.length
          ? BigInt(rule([i, j], values.map(Number)))
          : undefined;
      },
      isAnswer: (spot) => sameKey(layout.range(spot), [0, nums.length - 1]),
      sources(spot) {
        const [i, j] = layout.range(spot);
        return moves.map(([left, right]) => layout.key([i + left, j - right]));
      },
    })),
  );
}
