class Solution:
    def housesToRob(self, nums: list[int]) -> list[int]:
        """The houses of a best plan, counted from 1."""
        n = len(nums)
        dp = [0] * (n + 1)
        dp[0] = 0
        dp[1] = nums[0]
        for i in range(2, n + 1):
            leave = dp[i - 1]
            take = dp[i - 2] + nums[i - 1]
            dp[i] = max(leave, take)

        houses, i = [], n  # @start
        while i > 0:
            if i > 1 and dp[i] == dp[i - 1]:  # @leave; leave: dp[i - 1]
                i -= 1  # @leave
            else:  # @take
                houses.append(i)  # @take
                i -= 2  # @take
        return houses[::-1]  # @base
