class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        memo: dict[tuple[int, int], int] = {}

        def cheapest(i: int, j: int) -> int:  # @call
            if (i, j) in memo:  # @hit
                return memo[i, j]  # @hit
            if i == 0 and j == 0:
                before = 0  # @base
            elif i == 0:
                before = cheapest(i, j - 1)  # @top; left: cheapest(i, j - 1)
            elif j == 0:
                before = cheapest(i - 1, j)  # @side; above: cheapest(i - 1, j)
            else:
                before = min(cheapest(i - 1, j), cheapest(i, j - 1))  # @choose; above: cheapest(i - 1, j); left: cheapest(i, j - 1)
            memo[i, j] = before + grid[i][j]  # @end
            return memo[i, j]  # @end

        return cheapest(len(grid) - 1, len(grid[0]) - 1)
