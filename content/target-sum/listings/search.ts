function findTargetSumWays(nums: number[], target: number): number {
  function ways(i: number, cur: number): number { // @call
    if (i === nums.length) return cur === target ? 1 : 0; // @base
    const plus = ways(i + 1, cur + nums[i]); // @add; plus: ways(i + 1, cur + nums[i])
    const minus = ways(i + 1, cur - nums[i]); // @add; minus: ways(i + 1, cur - nums[i])
    return plus + minus; // @add
  }
  return ways(0, 0);
}
