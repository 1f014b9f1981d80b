function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((a, b) => a + b);
  if (Math.abs(target) > total || (target + total) % 2 === 1) return 0;
  const capacity = (target + total) / 2;
  const dp = [1, ...Array<number>(capacity).fill(0)]; // @base
  for (const x of nums) {
    for (let s = capacity; s >= x; s--) {
      dp[s] += dp[s - x]; // @add; skip: dp[s]; take: dp[s - x]
    }
  }
  return dp[capacity]; // @answer
}
