function coinChange(coins: number[], amount: number): number {
  const dp = Array<number>(amount + 1); // @start
  dp[0] = 0; // @base
  for (let a = 1; a <= amount; a++) {
    let best = Infinity; // @choose
    for (const coin of coins) {
      if (coin <= a) best = Math.min(best, dp[a - coin] + 1); // @choose; coin: dp[a - coin]
    }
    dp[a] = best; // @choose
  }
  return dp[amount] === Infinity ? -1 : dp[amount]; // @answer
}
