class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        n, total = len(nums), sum(nums)
        if total % 2 == 1:  # @odd
            return False
        half = total // 2
        dp = [[False] * (half + 1) for _ in range(n + 1)]  # @base
        dp[0][0] = True  # @base
        for i, x in enumerate(nums, start=1):
            for s in range(half + 1):
                leave = dp[i - 1][s]  # @large choose; leave: dp[i - 1][s]
                take = x <= s and dp[i - 1][s - x]  # @choose; take: dp[i - 1][s - x]
                dp[i][s] = leave or take  # @large choose
        return dp[n][half]  # @answer
