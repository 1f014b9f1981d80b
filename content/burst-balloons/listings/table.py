class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        v = [1, *nums, 1]  # @start
        n = len(v)  # @start
        dp = [[0] * n for _ in range(n - 1)]  # @start
        for i in range(n - 1):
            dp[i][i + 1] = 0  # @base
        for gap in range(2, n):
            for i in range(n - gap):
                j = i + gap
                dp[i][j] = max(  # @last
                    dp[i][k] + dp[k][j] + v[i] * v[k] * v[j]  # @last; left: dp[i][k]; right: dp[k][j]
                    for k in range(i + 1, j))  # @last
        return dp[0][n - 1]  # @answer
