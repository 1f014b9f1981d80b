function findTargetSumWays(nums: number[], target: number): number {
  function ways(i: number, sum: number): number { // @call
    if (i === nums.length) return sum === target ? 1 : 0; // @base
    const plus = ways(i + 1, sum + nums[i]); // @add; plus: ways(i + 1, sum + nums[i])
    const minus = ways(i + 1, sum - nums[i]); // @add; minus: ways(i + 1, sum - nums[i])
    return plus + minus; // @add
  }
  return ways(0, 0);
}
