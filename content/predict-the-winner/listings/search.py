class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        def lead(i: int, j: int) -> int:  # @call
            if i == j:
                return nums[i]  # @base
            left = nums[i] - lead(i + 1, j)  # @choose; left: lead(i + 1, j)
            right = nums[j] - lead(i, j - 1)  # @choose; right: lead(i, j - 1)
            return max(left, right)  # @choose

        return lead(0, len(nums) - 1) >= 0
