class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        dp = [0] * n  # @start
        for j in range(n):
            dp[j] = nums[j]  # @base
        for i in reversed(range(n - 1)):
            for j in range(i + 1, n):
                left = nums[i] - dp[j]  # @choose; left: dp[j]
                right = nums[j] - dp[j - 1]  # @choose; right: dp[j - 1]
                dp[j] = max(left, right)  # @choose
        return dp[n - 1] >= 0  # @answer
