// References that share no idea with the methods: no ranges, no reduction, no tables.
import fc from 'fast-check';

fc.configureGlobal({ seed: 486494, numRuns: 150 });

/** Both players' totals under best play, the mover's first. */
export function bestScores(nums) {
  if (nums.length === 0) return [0, 0];
  const options = [
    [nums[0], nums.slice(1)],
    [nums.at(-1), nums.slice(0, -1)],
  ].map(([taken, rest]) => {
    const [theirs, mine] = bestScores(rest);
    return [taken + mine, theirs];
  });
  return options[0][0] >= options[1][0] ? options[0] : options[1];
}

export const bestLead = (nums) => bestScores(nums).reduce((mine, theirs) => mine - theirs);

export function countSigns({ nums, target }) {
  const totals = nums.reduce((sums, x) => sums.flatMap((sum) => [sum + x, sum - x]), [0]);
  return totals.filter((total) => total === Number(target)).length;
}

export const games = fc.record({
  nums: fc.array(fc.integer({ min: -9, max: 20 }), { minLength: 1, maxLength: 8 }),
});

export const puzzles = fc.record({
  nums: fc.array(fc.nat(5), { minLength: 1, maxLength: 7 }),
  target: fc.bigInt({ min: -12n, max: 12n }),
});
