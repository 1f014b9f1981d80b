# right: one row
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        can = [True] + [False] * half
        for x in nums:
            for s in range(half, x - 1, -1):
                can[s] = can[s] or can[s - x]
        return not odd and can[half]


# wrong: an odd total
# not odd and can[half] => can[half]

# wrong: sweeping forward
# range(half, x - 1, -1) => range(x, half + 1)


# right: the fullest knapsack
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        half = sum(nums) // 2
        best = [0] * (half + 1)
        for x in nums:
            best = [max(best[c], best[c - x] + x) if c >= x else best[c] for c in range(half + 1)]
        return 2 * best[half] == sum(nums)


# wrong: copying the lesson
# 2 * best[half] == sum(nums) => best[half] > 0


# right: a set of sums
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        sums = {0}
        for x in nums:
            sums |= {s + x for s in sums}
        return sum(nums) / 2 in sums


# right: cache
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        @cache
        def go(i: int, left: int) -> bool:
            if left <= 0 or i == len(nums):
                return left == 0
            return go(i + 1, left - nums[i]) or go(i + 1, left)

        return sum(nums) % 2 == 0 and go(0, sum(nums) // 2)


# right: bitset
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        bits = 1
        for x in nums:
            bits |= bits << x
        return sum(nums) % 2 == 0 and bits >> sum(nums) // 2 & 1 == 1


# wrong: the largest to the lighter side
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        gap = 0
        for x in sorted(nums, reverse=True):
            gap = abs(gap - x)
        return gap == 0
