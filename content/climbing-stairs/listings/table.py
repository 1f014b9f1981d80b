class Solution:
    def climbStairs(self, n: int) -> int:
        dp = [0] * (n + 1)  # @start
        dp[0] = dp[1] = 1  # @base
        for i in range(2, n + 1):
            dp[i] = dp[i - 1] + dp[i - 2]  # @add; one: dp[i - 1]; two: dp[i - 2]
        return dp[n]  # @answer
