import { range, sum } from 'd3';
import {
  type Judge,
  judgeOf,
  randomLengths,
  simplerLists,
  smallLists,
} from '$lib/playground/check/judge';
import type { Puzzle } from './input';
import { problem } from './problem';
import { meanings } from './meanings';

const LARGEST_SUM = 1000;

const puzzle = (nums: number[], target: number): Puzzle => ({ nums, target: BigInt(target) });

const EDGES = [
  puzzle([100], -200),
  puzzle([100], 200),
  puzzle([1000], -1000),
  puzzle([1000], 1000),
  puzzle([1], 1000),
  puzzle([1], -1000),
  puzzle([0, 0, 0, 0, 0, 0, 0, 0, 1], 1),
  puzzle([1, 1, 1, 1, 1], 3),
  // The extremes of the running sum, with numbers still to come.
  ...[
    [1000, 0],
    [0, 1000, 0],
    [500, 0, 0],
    [500, 500, 0],
    [998, 1, 1],
  ].flatMap((nums) => [-1, 0, 1].map((sign) => puzzle(nums, sign * sum(nums)))),
  puzzle(Array<number>(18).fill(0), 0),
];

/** The numbers, with a target that some choice of signs reaches. */
function solvable(draw: () => number, nums: number[]): Puzzle {
  return puzzle(
    nums,
    sum(nums, (x) => (draw() < 0.5 ? x : -x)),
  );
}

export const judge: Judge<Puzzle> = judgeOf(problem, {
  entry: 'findTargetSumWays',
  cases(draw) {
    // Each target from 0 outward, to just beyond what the numbers can reach.
    const small = smallLists(4, 2).flatMap((nums) =>
      range(2 * sum(nums) + 5).map((k) => puzzle(nums, k % 2 ? (k + 1) / 2 : 0 - k / 2)),
    );
    const random = randomLengths().map((length, index) => {
      const bound = index % 2 ? 6 : LARGEST_SUM / length;
      return solvable(
        draw,
        Array.from({ length }, () => Math.floor(draw() * bound)),
      );
    });
    return [...small, ...EDGES, ...random];
  },
  // Uneven shares of the largest sum give running sums of every length, with gaps between them.
  extra(draw) {
    const shares = Array.from({ length: 11 + Math.floor(draw() ** 2 * 10) }, () => draw() ** 2);
    const scale = (LARGEST_SUM * (draw() < 0.75 ? 1 : draw())) / sum(shares);
    return solvable(
      draw,
      shares.map((share) => Math.floor(share * scale)),
    );
  },
  simpler({ nums, target }) {
    const wanted = Number(target);
    // A change to the numbers is tried with the target that keeps each of its two signs working.
    const lists = simplerLists(nums).flatMap((list) => {
      const change = sum(nums) - sum(list);
      return [wanted - change, wanted + change, wanted].map((each) => puzzle(list, each));
    });
    const nearer = [0, Math.trunc(wanted / 2), wanted - 2 * Math.sign(wanted)];
    const targets = nearer
      .filter((each) => Math.abs(each) < Math.abs(wanted))
      .map((each) => puzzle(nums, each));
    return [...lists, ...targets].filter((each) => Math.abs(Number(each.target)) <= LARGEST_SUM);
  },
  probes: [puzzle([3, 1, 4, 2, 0, 6, 5], 3), puzzle([2, 0, 5, 1, 1, 7], 4)],
  meanings,
  needsOldRow: true,
});
