class Solution:
    def rob(self, nums: list[int]) -> int:
        current = 0  # @base
        last = current  # @first
        current = nums[0]  # @first
        for i in range(2, len(nums) + 1):
            before, last = last, current  # @choose
            current = max(last, before + nums[i - 1])  # @choose; leave: last; take: before
        return current  # @answer
