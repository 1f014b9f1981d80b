function change(amount: number, coins: number[]): number {
  const n = coins.length;
  const dp = Array.from({ length: n + 1 }, () => Array<number>(amount + 1).fill(0)); // @base
  dp[0][0] = 1; // @base
  for (let i = 1; i <= n; i++) {
    const coin = coins[i - 1];
    for (let a = 0; a <= amount; a++) {
      dp[i][a] = dp[i - 1][a]; // @copy add; skip: dp[i - 1][a]
      if (coin <= a) dp[i][a] += dp[i][a - coin]; // @add; take: dp[i][a - coin]
    }
  }
  return dp[n][amount]; // @answer
}
