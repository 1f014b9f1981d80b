class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        memo: dict[tuple[int, int], int] = {}

        def lead(i: int, j: int) -> int:  # @call
            if (i, j) in memo:  # @hit
                return memo[i, j]  # @hit
            if i == j:
                memo[i, j] = nums[i]  # @base
            else:
                left = nums[i] - lead(i + 1, j)  # @choose; left: lead(i + 1, j)
                right = nums[j] - lead(i, j - 1)  # @choose; right: lead(i, j - 1)
                memo[i, j] = max(left, right)  # @choose
            return memo[i, j]  # @end

        return lead(0, len(nums) - 1) >= 0
