class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        n = len(cost)
        dp = [0] * (n + 1)  # @start
        dp[0] = dp[1] = 0  # @base
        for i in range(2, n + 1):
            one = dp[i - 1] + cost[i - 1]  # @choose; one: dp[i - 1]
            two = dp[i - 2] + cost[i - 2]  # @choose; two: dp[i - 2]
            dp[i] = min(one, two)  # @choose
        return dp[n]  # @answer
