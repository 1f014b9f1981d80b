class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        n = len(weights)
        dp = [[0] * (capacity + 1) for _ in range(n + 1)]  # @base
        for i in range(1, n + 1):
            w, v = weights[i - 1], values[i - 1]
            for c in range(capacity + 1):
                if w > c:  # @heavy
                    dp[i][c] = dp[i - 1][c]  # @heavy; leave: dp[i - 1][c]
                else:
                    dp[i][c] = max(dp[i - 1][c],  # @choose; leave: dp[i - 1][c]
                                   dp[i - 1][c - w] + v)  # @choose; take: dp[i - 1][c - w] + v
        return dp[n][capacity]  # @answer
