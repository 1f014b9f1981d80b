import { cross, sum } from 'd3';
import { recurrence } from '$content/target-sum/signed.dp';
import type { Checks } from '$lib/playground/check/judge';
import { knapsacks, plain, type Stretch } from '$lib/playground/meaning/usual';
import type { Meaning, Slot } from '$lib/playground/meaning/meaning';
import { domain } from './domain';
import type { Puzzle } from './input';
import { subsets } from './recurrence';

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

/** A target that some choice of signs reaches. A random one mostly has no ways at all. */
function random(draw: () => number, scale: number): Puzzle {
  let { nums } = domain.random(draw, scale);
  if (draw() < scale) {
    // Uneven shares of the largest sum give running sums of every length, with gaps between them.
    const length = scale < 0.5 ? nums.length : 11 + Math.floor(draw() ** 2 * 10);
    const shares = Array.from({ length }, () => draw() ** 2);
    nums = shares.map((share) => Math.floor((share / sum(shares)) * LARGEST_SUM));
  }
  return puzzle(
    nums,
    sum(nums, (x) => (draw() < 0.5 ? x : -x)),
  );
}

/** A change to the numbers is tried with the target that keeps each of its two signs working. */
function simpler(given: Puzzle): Puzzle[] {
  const wanted = Number(given.target);
  const paired = domain.simpler(given).flatMap((each) => {
    const change = sum(given.nums) - sum(each.nums);
    return [puzzle(each.nums, wanted - change), puzzle(each.nums, wanted + change), each];
  });
  return [...paired, puzzle(given.nums, wanted - 2 * Math.sign(wanted))].filter(
    (each) =>
      Math.abs(Number(each.target)) <= LARGEST_SUM &&
      (each.nums !== given.nums || Math.abs(Number(each.target)) < Math.abs(wanted)),
  );
}

const signed = recurrence<Puzzle, bigint>;

function meanings(input: Puzzle): Meaning[] {
  const known = { 'sum(nums)': sum(input.nums), target: Number(input.target) };
  const result = (formula: string): Slot => plain(formula, known, -Infinity, Infinity);
  // A list has no negative indexes, so its results are shifted.
  const shifted = cross(['i', 'r'], ['j − sum(nums)', `j − ${LARGEST_SUM}`]).map(
    ([count, formula]): [Stretch, Slot] => [['first', count], result(formula)],
  );
  const running: [Stretch, Slot] = [['from', 'i'], result('target − j')];
  return [
    ...knapsacks('subsets', subsets, input),
    ...knapsacks('signed', signed, input, [...shifted, running], result('j')),
  ];
}

export const checks: Checks<Puzzle> = {
  domain: { ...domain, random, simpler },
  examples: EDGES,
  // Plain recursion is a right answer here, and it must get through them all.
  spareDraws: 200,
  meanings,
};
