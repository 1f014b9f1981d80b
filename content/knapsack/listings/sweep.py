class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        dp = [0] * (capacity + 1)  # @base
        for w, v in zip(weights, values, strict=True):
            for c in range(capacity, w - 1, -1):
                leave, take = dp[c], dp[c - w] + v  # @choose; leave: dp[c]; take: dp[c - w] + v
                dp[c] = max(leave, take)  # @choose
        return dp[capacity]  # @answer
