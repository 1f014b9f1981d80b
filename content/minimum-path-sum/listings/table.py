class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        dp = [[0] * n for _ in range(m)]  # @start
        for i in range(m):
            for j in range(n):
                if i == 0 and j == 0:
                    dp[i][j] = grid[i][j]  # @base
                elif i == 0:
                    dp[i][j] = dp[i][j - 1] + grid[i][j]  # @top; left: dp[i][j - 1]
                elif j == 0:
                    dp[i][j] = dp[i - 1][j] + grid[i][j]  # @side; above: dp[i - 1][j]
                else:
                    dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + grid[i][j]  # @choose; above: dp[i - 1][j]; left: dp[i][j - 1]
        return dp[m - 1][n - 1]  # @answer
