const CASH = 0;
const HOLD = 1;

function maxProfit(prices: number[]): number {
  const n = prices.length;
  const dp = [Array<number>(n), Array<number>(n)]; // @start
  dp[CASH][0] = 0; // @base
  dp[HOLD][0] = -prices[0]; // @first
  for (let i = 1; i < n; i++) {
    const wait = dp[CASH][i - 1]; // @cash; wait: dp[CASH][i - 1]
    const sell = dp[HOLD][i - 1] + prices[i]; // @cash; sell: dp[HOLD][i - 1]
    dp[CASH][i] = Math.max(wait, sell); // @cash
    const keep = dp[HOLD][i - 1]; // @hold; wait: dp[HOLD][i - 1]
    const buy = dp[CASH][Math.max(i - 2, 0)] - prices[i]; // @hold; buy: dp[CASH][Math.max(i - 2, 0)]
    dp[HOLD][i] = Math.max(keep, buy); // @hold
  }
  return dp[CASH][n - 1]; // @answer
}
