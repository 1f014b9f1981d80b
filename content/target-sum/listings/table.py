class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (target + total) % 2 == 1:
            return 0
        capacity = (target + total) // 2
        n = len(nums)
        dp = [[0] * (capacity + 1) for _ in range(n + 1)]  # @base
        dp[0][0] = 1  # @base
        for i, x in enumerate(nums, start=1):
            for s in range(capacity + 1):
                dp[i][s] = dp[i - 1][s]  # @copy add; skip: dp[i - 1][s]
                if s >= x:  # @add
                    dp[i][s] += dp[i - 1][s - x]  # @add; take: dp[i - 1][s - x]
        return dp[n][capacity]  # @answer
