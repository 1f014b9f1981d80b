CASH, HOLD = 0, 1


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        n = len(prices)
        dp = [[0] * n for _ in range(2)]  # @start
        dp[CASH][0] = 0  # @base
        dp[HOLD][0] = -prices[0]  # @first
        for i in range(1, n):
            wait = dp[CASH][i - 1]  # @cash; wait: dp[CASH][i - 1]
            sell = dp[HOLD][i - 1] + prices[i]  # @cash; sell: dp[HOLD][i - 1]
            dp[CASH][i] = max(wait, sell)  # @cash
            keep = dp[HOLD][i - 1]  # @hold; wait: dp[HOLD][i - 1]
            buy = dp[CASH][max(i - 2, 0)] - prices[i]  # @hold; buy: dp[CASH][max(i - 2, 0)]
            dp[HOLD][i] = max(keep, buy)  # @hold
        return dp[CASH][n - 1]  # @answer
