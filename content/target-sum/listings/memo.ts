function findTargetSumWays(nums: number[], target: number): number {
  const memo: Record<string, number> = {};
  function ways(i: number, cur: number): number { // @call
    const key = `${i},${cur}`;
    if (key in memo) return memo[key]; // @hit
    if (i === nums.length) return (memo[key] = cur === target ? 1 : 0); // @base
    const plus = ways(i + 1, cur + nums[i]); // @add; plus: ways(i + 1, cur + nums[i])
    const minus = ways(i + 1, cur - nums[i]); // @add; minus: ways(i + 1, cur - nums[i])
    return (memo[key] = plus + minus); // @add
  }
  return ways(0, 0);
}
