class Solution:
    def cheapestPath(self, grid: list[list[int]]) -> list[tuple[int, int]]:
        """The row and column of each cell on a cheapest path, from the top left."""
        m, n = len(grid), len(grid[0])
        dp = [[0] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                if i == 0 and j == 0:
                    dp[i][j] = grid[i][j]
                elif i == 0:
                    dp[i][j] = dp[i][j - 1] + grid[i][j]
                elif j == 0:
                    dp[i][j] = dp[i - 1][j] + grid[i][j]
                else:
                    dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + grid[i][j]

        i, j = m - 1, n - 1  # @start
        path = [(i, j)]  # @start
        while i > 0 or j > 0:
            if j == 0 or (i > 0 and dp[i - 1][j] <= dp[i][j - 1]):  # @above; above: dp[i - 1][j]; left: dp[i][j - 1]
                i -= 1  # @above
            else:  # @left
                j -= 1  # @left
            path.append((i, j))  # @above left
        return path[::-1]  # @base
