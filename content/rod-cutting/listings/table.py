class Solution:
    def rodCutting(self, prices: list[int]) -> int:
        n = len(prices)
        dp = [0] * (n + 1)  # @start
        dp[0] = 0  # @base
        for j in range(1, n + 1):
            best = 0  # @choose
            for k in range(1, j + 1):
                best = max(best, prices[k - 1] + dp[j - k])  # @choose; piece: dp[j - k]
            dp[j] = best  # @choose
        return dp[n]  # @answer
