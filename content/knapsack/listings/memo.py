class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        memo: dict[tuple[int, int], int] = {}

        def best(i: int, c: int) -> int:  # @call
            if (i, c) in memo:  # @hit
                return memo[i, c]  # @hit
            if i == 0:
                memo[i, c] = 0  # @base
            elif weights[i - 1] > c:
                memo[i, c] = best(i - 1, c)  # @heavy; leave: best(i - 1, c)
            else:
                w, v = weights[i - 1], values[i - 1]
                memo[i, c] = max(best(i - 1, c), best(i - 1, c - w) + v)  # @choose; leave: best(i - 1, c); take: best(i - 1, c - w) + v
            return memo[i, c]  # @end

        return best(len(weights), capacity)
