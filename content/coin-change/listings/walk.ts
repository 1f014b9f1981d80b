// The coins to pay with. The list is empty if the amount cannot be made.
function fewestCoins(coins: number[], amount: number): number[] {
  const dp = Array<number>(amount + 1);
  dp[0] = 0;
  for (let a = 1; a <= amount; a++) {
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= a) best = Math.min(best, dp[a - coin] + 1);
    }
    dp[a] = best;
  }

  const paid: number[] = []; // @start
  if (dp[amount] === Infinity) return paid; // @start
  let a = amount; // @start
  while (a > 0)
    for (const coin of coins)
      if (coin <= a && dp[a - coin] + 1 === dp[a]) { // @coin; coin: dp[a - coin]
        paid.push(coin); // @coin
        a -= coin; // @coin
        break;
      }
  return paid; // @base
}
