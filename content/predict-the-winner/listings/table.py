class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        dp = [[0] * n for _ in range(n)]  # @start
        for i in range(n):
            dp[i][i] = nums[i]  # @base
        for i in reversed(range(n - 1)):
            for j in range(i + 1, n):
                left = nums[i] - dp[i + 1][j]  # @choose; left: dp[i + 1][j]
                right = nums[j] - dp[i][j - 1]  # @choose; right: dp[i][j - 1]
                dp[i][j] = max(left, right)  # @choose
        return dp[0][n - 1] >= 0  # @answer
