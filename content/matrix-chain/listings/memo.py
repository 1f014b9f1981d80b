class Solution:
    def matrixChain(self, dims: list[int]) -> int:
        memo: dict[tuple[int, int], int] = {}

        def cost(i: int, j: int) -> int:  # @call
            if (i, j) in memo:  # @hit
                return memo[i, j]  # @hit
            if i == j:
                memo[i, j] = 0  # @base
            else:
                memo[i, j] = min(  # @split
                    cost(i, k) + cost(k + 1, j)  # @split; left: cost(i, k); right: cost(k + 1, j)
                    + dims[i] * dims[k + 1] * dims[j + 1]  # @split
                    for k in range(i, j))  # @split
            return memo[i, j]  # @end

        return cost(0, len(dims) - 2)
