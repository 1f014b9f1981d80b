class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        # Wrong for Target Sum: left to right lets each number be used many times.
        total = sum(nums)
        if abs(target) > total or (target + total) % 2 == 1:
            return 0
        capacity = (target + total) // 2
        dp = [1] + [0] * capacity  # @base
        for x in nums:
            for s in range(x, capacity + 1):
                dp[s] += dp[s - x]  # @add; skip: dp[s]; take: dp[s - x]
        return dp[capacity]  # @answer
