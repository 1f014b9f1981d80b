# right: products from both ends
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best, left, right = nums[0], 0, 0
        for a, b in zip(nums, reversed(nums)):
            left, right = (left or 1) * a, (right or 1) * b
            best = max(best, left, right)
        return best


# wrong: only from the left
# max(best, left, right) => max(best, left)
