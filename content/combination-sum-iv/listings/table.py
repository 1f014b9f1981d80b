class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        dp = [0] * (target + 1)  # @start
        dp[0] = 1  # @base
        for t in range(1, target + 1):
            ways = 0  # @add
            for x in nums:
                if x <= t:
                    ways += dp[t - x]  # @add; last: dp[t - x]
            dp[t] = ways  # @add
        return dp[target]  # @answer
