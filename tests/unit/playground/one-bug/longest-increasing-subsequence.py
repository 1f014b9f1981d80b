# --- equal values extend the tails
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        t = []
        for x in nums:
            k = bisect.bisect(t, x)  # bug
            t[k : k + 1] = [x]
        return len(t)


# --- returns the run starting at index 0
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        LIS = [1] * len(nums)
        for i in range(len(nums) - 1, -1, -1):
            for j in range(i + 1, len(nums)):
                if nums[i] < nums[j]:
                    LIS[i] = max(LIS[i], 1 + LIS[j])
        return LIS[0]  # bug


# --- last smaller element wins instead of the best
def lengthOfLIS(nums):
    lengths = []
    answer = 0
    for pos, num in enumerate(nums):
        here = 1
        for before in range(pos):
            if nums[before] < num:
                here = lengths[before] + 1  # bug
        lengths.append(here)
        if here > answer:
            answer = here
    return answer
