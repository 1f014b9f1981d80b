class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        memo: dict[tuple[int, int], int] = {}

        def ways(i: int, total: int) -> int:  # @call
            if (i, total) in memo:  # @hit
                return memo[i, total]  # @hit
            if i == len(nums):
                memo[i, total] = 1 if total == target else 0  # @base
            else:
                plus = ways(i + 1, total + nums[i])  # @add; plus: ways(i + 1, total + nums[i])
                minus = ways(i + 1, total - nums[i])  # @add; minus: ways(i + 1, total - nums[i])
                memo[i, total] = plus + minus  # @add
            return memo[i, total]  # @end

        return ways(0, 0)
