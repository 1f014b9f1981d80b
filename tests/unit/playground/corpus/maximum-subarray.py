# right: Kadane
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best, run = nums[0], 0
        for x in nums:
            run = max(run, 0) + x
            best = max(best, run)
        return best


# wrong: the empty stretch
# nums[0], 0 => 0, 0

# wrong: -9999 for minus infinity
# nums[0], 0 => -9999, 0

# wrong: the last cell as the answer
# return best => return run


# right: in place, from the right
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        for i in range(len(nums) - 2, -1, -1):
            nums[i] += max(0, nums[i + 1])
        return max(nums)


# wrong: copying the lesson
# max(0, nums[i + 1]) => max(0, *nums[i + 1 :])


# right: prefix sums
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        low, best = 0, -sys.maxsize
        for total in accumulate(nums):
            best, low = max(best, total - low), min(low, total)
        return best


# right: cache
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        @cache
        def starting(i: int) -> int:
            return 0 if i == len(nums) else nums[i] + max(0, starting(i + 1))

        return max(map(starting, range(len(nums))))


# right: divide and conquer
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        left, right = nums[: len(nums) // 2], nums[len(nums) // 2 :]
        across = max(accumulate(reversed(left))) + max(accumulate(right))
        return max(across, self.maxSubArray(left), self.maxSubArray(right))
