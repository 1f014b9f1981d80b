function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((a, b) => a + b);
  if (Math.abs(target) > total || (target + total) % 2 === 1) return 0;
  const capacity = (target + total) / 2;
  const n = nums.length;
  const dp = [[1, ...Array<number>(capacity).fill(0)]]; // @base
  for (let i = 1; i <= n; i++) {
    const x = nums[i - 1];
    dp[i] = [];
    for (let s = 0; s <= capacity; s++) {
      dp[i][s] = dp[i - 1][s]; // @copy add; skip: dp[i - 1][s]
      if (s >= x) dp[i][s] += dp[i - 1][s - x]; // @add; take: dp[i - 1][s - x]
    }
  }
  return dp[n][capacity]; // @answer
}
