import math


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        dp = [math.inf] * (amount + 1)  # @start
        dp[0] = 0  # @base
        for a in range(1, amount + 1):
            best = math.inf  # @choose
            for coin in coins:
                if coin <= a:
                    best = min(best, dp[a - coin] + 1)  # @choose; coin: dp[a - coin]
            dp[a] = best  # @choose
        return -1 if dp[amount] == math.inf else int(dp[amount])  # @answer
