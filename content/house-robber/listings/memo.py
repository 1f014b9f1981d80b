class Solution:
    def rob(self, nums: list[int]) -> int:
        memo: dict[int, int] = {}

        def best(i: int) -> int:  # @call
            if i in memo:  # @hit
                return memo[i]  # @hit
            if i <= 1:  # @base first
                memo[i] = nums[0] if i == 1 else 0  # @base first
            else:
                leave = best(i - 1)  # @choose; leave: best(i - 1)
                take = best(i - 2) + nums[i - 1]  # @choose; take: best(i - 2)
                memo[i] = max(leave, take)  # @choose
            return memo[i]  # @end

        return best(len(nums))
