# right: a window
class Solution:
    def findLengthOfLCIS(self, nums: List[int]) -> int:
        best = start = 0
        for i in range(len(nums)):
            if i and nums[i - 1] >= nums[i]:
                start = i
            best = max(best, i - start + 1)
        return best


# wrong: equal neighbours count
# >= => >
