class Solution:
    def rob(self, nums: list[int]) -> int:
        before = 0  # @base
        last = nums[0]  # @first
        for i in range(2, len(nums) + 1):
            current = max(last, before + nums[i - 1])  # @choose; leave: last; take: before
            before = last
            last = current
        return last  # @answer
