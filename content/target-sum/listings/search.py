class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        def ways(i: int, cur: int) -> int:  # @call
            if i == len(nums):
                return 1 if cur == target else 0  # @base
            plus = ways(i + 1, cur + nums[i])  # @add; plus: ways(i + 1, cur + nums[i])
            minus = ways(i + 1, cur - nums[i])  # @add; minus: ways(i + 1, cur - nums[i])
            return plus + minus  # @add

        return ways(0, 0)
