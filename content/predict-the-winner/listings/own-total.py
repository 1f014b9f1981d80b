class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        memo: dict[tuple[int, int], int] = {}

        def f(i: int, j: int) -> int:  # @call
            if (i, j) in memo:  # @hit
                return memo[i, j]  # @hit
            if j - i < 2:
                memo[i, j] = max(nums[i], nums[j])  # @base
            else:
                left = nums[i] + min(f(i + 1, j - 1), f(i + 2, j))  # @choose; left: min(f(i + 1, j - 1), f(i + 2, j))
                right = nums[j] + min(f(i + 1, j - 1), f(i, j - 2))  # @choose; right: min(f(i + 1, j - 1), f(i, j - 2))
                memo[i, j] = max(left, right)  # @choose
            return memo[i, j]

        return 2 * f(0, len(nums) - 1) >= sum(nums)  # @answer
