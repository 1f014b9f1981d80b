class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        dp = [0] * n  # @start
        for i in range(m):
            for j in range(n):
                if i == 0 and j == 0:
                    dp[j] = grid[i][j]  # @base
                elif i == 0:
                    dp[j] = dp[j - 1] + grid[i][j]  # @top; left: dp[j - 1]
                elif j == 0:
                    dp[j] += grid[i][j]  # @side; above: dp[j]
                else:
                    dp[j] = min(dp[j], dp[j - 1]) + grid[i][j]  # @choose; above: dp[j]; left: dp[j - 1]
        return dp[n - 1]  # @answer
