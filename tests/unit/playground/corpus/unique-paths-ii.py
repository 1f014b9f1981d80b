# right: padded, from the far corner
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        t = [[0] * (n + 1) for _ in range(m + 1)]
        t[m][n - 1] = 1
        for r in reversed(range(m)):
            for c in reversed(range(n)):
                if not obstacleGrid[r][c]:
                    t[r][c] = t[r + 1][c] + t[r][c + 1]
        return t[0][0]


# wrong: copying the lesson
# t[r + 1][c] + t[r][c + 1] => max(t[r + 1][c], t[r][c + 1])


# right: in place
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        g = obstacleGrid
        for r, c in product(range(len(g)), range(len(g[0]))):
            if g[r][c] == 1:
                g[r][c] = 0
            elif r == c == 0:
                g[r][c] = 1
            else:
                g[r][c] = (g[r - 1][c] if r else 0) + (g[r][c - 1] if c else 0)
        return g[-1][-1]


# wrong: 1 along the edges, past an obstacle
# r == c == 0 => r == 0 or c == 0

# wrong: an obstacle at the start
# if g[r][c] == 1 => if g[r][c] == 1 and r + c


# right: one row
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        ways = [1] + [0] * len(obstacleGrid[0])
        for row in obstacleGrid:
            for c, blocked in enumerate(row):
                ways[c] = 0 if blocked else ways[c] + ways[c - 1]
        return ways[-2]


# right: cache
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        @cache
        def go(r: int, c: int) -> int:
            if min(r, c) < 0 or obstacleGrid[r][c]:
                return 0
            return go(r - 1, c) + go(r, c - 1) if r or c else 1

        return go(len(obstacleGrid) - 1, len(obstacleGrid[0]) - 1)
