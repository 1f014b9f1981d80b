class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        dp = [[0] * n for _ in range(m)]  # @start
        for i in range(m):
            for j in range(n):
                if obstacleGrid[i][j] == 1:
                    dp[i][j] = 0  # @blocked
                elif i == 0 and j == 0:
                    dp[i][j] = 1  # @base
                elif i == 0:
                    dp[i][j] = dp[i][j - 1]  # @top; left: dp[i][j - 1]
                elif j == 0:
                    dp[i][j] = dp[i - 1][j]  # @side; above: dp[i - 1][j]
                else:
                    dp[i][j] = dp[i - 1][j] + dp[i][j - 1]  # @both; above: dp[i - 1][j]; left: dp[i][j - 1]
        return dp[m - 1][n - 1]  # @answer
