class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        dp = [0] * len(nums)  # @start
        for i in range(len(nums)):
            best = 1  # @base
            for j in range(i):
                if nums[j] < nums[i]:  # @extend
                    best = max(best, dp[j] + 1)  # @extend; extend: dp[j]
            dp[i] = best  # @base extend
        return max(dp)  # @answer
