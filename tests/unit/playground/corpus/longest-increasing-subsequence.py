# right: longest that starts here
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        run = [1] * len(nums)
        for i in range(len(nums) - 1, -1, -1):
            for j in range(i + 1, len(nums)):
                if nums[i] < nums[j]:
                    run[i] = max(run[i], 1 + run[j])
        return max(run)


# wrong: only the neighbour
# range(i + 1, len(nums)) => range(i + 1, min(i + 2, len(nums)))

# wrong: <=
# nums[i] < nums[j] => nums[i] <= nums[j]

# wrong: starting at 0
# [1] * => [0] *


# right: a dict by last value
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        best = {}
        for x in nums:
            best[x] = 1 + max((size for last, size in best.items() if last < x), default=0)
        return max(best.values())


# wrong: the last cell as the answer
# max(best.values()) => best[nums[-1]]


# right: cache, with a sentinel appended
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        nums.append(inf)

        @cache
        def before(i: int) -> int:
            return max([1 + before(j) for j in range(i) if nums[j] < nums[i]] + [0])

        return before(len(nums) - 1)


# wrong: a sentinel that a number can equal
# append(inf) => append(10**4)


# right: bisect
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        tails = []
        for x in nums:
            at = bisect.bisect_left(tails, x)
            tails[at : at + 1] = [x]
        return len(tails)
