function knapsack(weights: number[], values: number[], capacity: number): number {
  const dp = Array<number>(capacity + 1).fill(0); // @base
  for (let i = 0; i < weights.length; i++) {
    const w = weights[i], v = values[i];
    for (let c = capacity; c >= w; c--) {
      const leave = dp[c], take = dp[c - w] + v; // @choose; leave: dp[c]; take: dp[c - w] + v
      dp[c] = Math.max(leave, take); // @choose
    }
  }
  return dp[capacity]; // @answer
}
