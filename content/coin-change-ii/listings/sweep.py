class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        dp = [1] + [0] * amount  # @base
        for coin in coins:
            for a in range(coin, amount + 1):
                dp[a] += dp[a - coin]  # @add; skip: dp[a]; take: dp[a - coin]
        return dp[amount]  # @answer
