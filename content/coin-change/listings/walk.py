import math


class Solution:
    def fewestCoins(self, coins: list[int], amount: int) -> list[int]:
        """The coins to pay with. The list is empty if the amount cannot be made."""
        dp = [math.inf] * (amount + 1)
        dp[0] = 0
        for a in range(1, amount + 1):
            best = math.inf
            for coin in coins:
                if coin <= a:
                    best = min(best, dp[a - coin] + 1)
            dp[a] = best

        if dp[amount] == math.inf:  # @start
            return []
        paid, a = [], amount  # @start
        while a > 0:
            for coin in coins:
                if coin <= a and dp[a - coin] + 1 == dp[a]:  # @coin; coin: dp[a - coin]
                    paid.append(coin)  # @coin
                    a -= coin  # @coin
                    break
        return paid  # @base
