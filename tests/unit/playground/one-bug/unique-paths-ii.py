# --- top row carries on past an obstacle
class Solution:
    def uniquePathsWithObstacles(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        paths = [[0 for _ in range(cols)] for _ in range(rows)]
        for c in range(cols):
            if grid[0][c] == 1:
                continue  # bug
            paths[0][c] = 1
        for r in range(1, rows):
            for c in range(cols):
                if grid[r][c] == 0:
                    paths[r][c] = paths[r - 1][c]
                    if c > 0:
                        paths[r][c] += paths[r][c - 1]
        return paths[-1][-1]


# --- column 0 wraps round to the last column
def uniquePathsWithObstacles(grid):
    f = [1] + [0] * (len(grid[0]) - 1)
    for row in grid:
        for j, blocked in enumerate(row):
            if blocked:
                f[j] = 0
            else:  # bug
                f[j] += f[j - 1]
    return f[-1]


# --- blocked goal still counts
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        M, N = len(obstacleGrid), len(obstacleGrid[0])
        memo = {(M - 1, N - 1): 1}

        def walk(x, y):
            if (x, y) in memo:
                return memo[(x, y)]  # bug
            if x == M or y == N or obstacleGrid[x][y]:
                return 0
            memo[(x, y)] = walk(x + 1, y) + walk(x, y + 1)
            return memo[(x, y)]

        return walk(0, 0)
