# --- leaving the grid is free
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        R, C = len(grid), len(grid[0])

        @cache
        def go(r, c):
            if r == R or c == C:
                return 0  # bug
            if (r, c) == (R - 1, C - 1):
                return grid[r][c]
            return grid[r][c] + min(go(r + 1, c), go(r, c + 1))

        return go(0, 0)


# --- rows are all the same list
class Solution(object):
    def minPathSum(self, grid):
        m = len(grid)
        n = len(grid[0])
        dp = [[0] * n] * m  # bug
        dp[0][0] = grid[0][0]
        for i in range(1, m):
            dp[i][0] = dp[i - 1][0] + grid[i][0]
        for j in range(1, n):
            dp[0][j] = dp[0][j - 1] + grid[0][j]
        for i in range(1, m):
            for j in range(1, n):
                dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + grid[i][j]
        return dp[m - 1][n - 1]


# --- first column not accumulated
def minPathSum(grid):
    line = list(accumulate(grid[0]))
    for row in grid[1:]:
        line[0] = row[0]  # bug
        for k in range(1, len(row)):
            line[k] = row[k] + min(line[k], line[k - 1])
    return line[-1]
