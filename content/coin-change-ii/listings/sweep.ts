function change(amount: number, coins: number[]): number {
  const dp = [1, ...Array<number>(amount).fill(0)]; // @base
  for (const coin of coins) {
    for (let a = coin; a <= amount; a++) {
      dp[a] += dp[a - coin]; // @add; skip: dp[a]; take: dp[a - coin]
    }
  }
  return dp[amount]; // @answer
}
