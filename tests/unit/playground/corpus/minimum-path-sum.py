# right: padded, from the far corner
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        rest = [[inf] * (n + 1) for _ in range(m + 1)]
        rest[m][n - 1] = 0
        for r in reversed(range(m)):
            for c in reversed(range(n)):
                rest[r][c] = grid[r][c] + min(rest[r + 1][c], rest[r][c + 1])
        return rest[0][0]


# wrong: 0 beyond the edge
# [inf] => [0]


# right: in place
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if r and c:
                    grid[r][c] += min(grid[r - 1][c], grid[r][c - 1])
                elif r or c:
                    grid[r][c] += grid[r - 1][c] if r else grid[r][c - 1]
        return grid[-1][-1]


# wrong: leaving out the cell's own cost
# += min => = min


# right: one column
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        best = [0] + [sys.maxsize] * (len(grid) - 1)
        for column in zip(*grid):
            for r, cost in enumerate(column):
                best[r] = cost + (min(best[r], best[r - 1]) if r else best[0])
        return best[-1]


# right: cache
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        @cache
        def go(r: int, c: int) -> float:
            if r < 0 or c < 0:
                return math.inf
            return grid[r][c] + (min(go(r - 1, c), go(r, c - 1)) if r or c else 0)

        return go(len(grid) - 1, len(grid[0]) - 1)


# right: Dijkstra
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        heap, seen = [(grid[0][0], 0, 0)], set()
        while heap:
            cost, r, c = heapq.heappop(heap)
            if (r, c) == (m - 1, n - 1):
                return cost
            for y, x in (r + 1, c), (r, c + 1):
                if y < m and x < n and (y, x) not in seen:
                    seen.add((y, x))
                    heapq.heappush(heap, (cost + grid[y][x], y, x))


# wrong: the cheaper next step
# heapq.heappop(heap) => heapq.heappop(heap); heap.clear()
