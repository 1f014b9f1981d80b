class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        dp = [0] * len(nums)  # @start
        dp[0] = nums[0]  # @base
        for i in range(1, len(nums)):
            dp[i] = max(dp[i - 1] + nums[i], nums[i])  # @choose; extend: dp[i - 1]
        return max(dp)  # @answer
