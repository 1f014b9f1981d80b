class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        n = len(coins)
        dp = [[0] * (amount + 1) for _ in range(n + 1)]  # @base
        dp[0][0] = 1  # @base
        for i, coin in enumerate(coins, start=1):
            for a in range(amount + 1):
                dp[i][a] = dp[i - 1][a]  # @copy add; skip: dp[i - 1][a]
                if coin <= a:  # @add
                    dp[i][a] += dp[i][a - coin]  # @add; take: dp[i][a - coin]
        return dp[n][amount]  # @answer
