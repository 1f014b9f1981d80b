class Solution:
    def rob(self, nums: list[int]) -> int:
        n = len(nums)
        dp = [0] * (n + 1)  # @start
        dp[0] = 0  # @base
        dp[1] = nums[0]  # @first
        for i in range(2, n + 1):
            leave = dp[i - 1]  # @choose; leave: dp[i - 1]
            take = dp[i - 2] + nums[i - 1]  # @choose; take: dp[i - 2]
            dp[i] = max(leave, take)  # @choose
        return dp[n]  # @answer
