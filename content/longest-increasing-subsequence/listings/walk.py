class Solution:
    def longestIncreasing(self, nums: list[int]) -> list[int]:
        """A longest increasing subsequence itself."""
        dp = [0] * len(nums)
        for i in range(len(nums)):
            best = 1
            for j in range(i):
                if nums[j] < nums[i]:
                    best = max(best, dp[j] + 1)
            dp[i] = best

        chain, i = [], dp.index(max(dp))  # @start
        while dp[i] > 1:
            chain.append(nums[i])  # @extend
            j = 0  # @extend
            while nums[j] >= nums[i] or dp[j] != dp[i] - 1:  # @extend; extend: dp[j]
                j += 1  # @extend
            i = j  # @extend
        chain.append(nums[i])  # @base
        return chain[::-1]  # @base
