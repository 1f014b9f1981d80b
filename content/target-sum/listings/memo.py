class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        memo: dict[tuple[int, int], int] = {}

        def ways(i: int, cur: int) -> int:  # @call
            if (i, cur) in memo:  # @hit
                return memo[i, cur]  # @hit
            if i == len(nums):
                memo[i, cur] = 1 if cur == target else 0  # @base
            else:
                plus = ways(i + 1, cur + nums[i])  # @add; plus: ways(i + 1, cur + nums[i])
                minus = ways(i + 1, cur - nums[i])  # @add; minus: ways(i + 1, cur - nums[i])
                memo[i, cur] = plus + minus  # @add
            return memo[i, cur]  # @end

        return ways(0, 0)
