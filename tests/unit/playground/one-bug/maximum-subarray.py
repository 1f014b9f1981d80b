# --- resets before recording the best
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        maxi = -sys.maxsize - 1
        total = 0
        for i in range(len(nums)):
            total += nums[i]
            if total < 0:
                total = 0
            maxi = max(maxi, total)  # bug
        return maxi


# --- first element counted twice
def maxSubArray(nums):
    current = best = nums[0]
    for n in nums:  # bug
        current = max(n, current + n)
        best = max(best, current)
    return best


# --- empty prefix left out
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        lo, ans = inf, nums[0]  # bug
        for p in accumulate(nums):
            ans = max(ans, p - lo)
            lo = min(lo, p)
        return ans
