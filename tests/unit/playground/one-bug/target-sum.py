# --- very negative target not guarded
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        S = sum(nums)
        if target > S or (S + target) % 2:  # bug
            return 0
        P = (S + target) // 2
        dp = [0] * (P + 1)
        dp[0] = 1
        for x in nums:
            for j in range(P, x - 1, -1):
                dp[j] += dp[j - x]
        return dp[P]


# --- a zero's two signs collapse to one key
def findTargetSumWays(nums, target):
    counts = {nums[0]: 1, -nums[0]: 1}  # bug
    for num in nums[1:]:
        following = {}
        for total, ways in counts.items():
            following[total + num] = following.get(total + num, 0) + ways
            following[total - num] = following.get(total - num, 0) + ways
        counts = following
    return counts.get(target, 0)


# --- counts a hit before all numbers are used
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        @cache
        def backtrack(i, running):
            if running == target:  # bug
                return 1
            if i == len(nums):
                return 0
            plus = backtrack(i + 1, running + nums[i])
            minus = backtrack(i + 1, running - nums[i])
            return plus + minus

        return backtrack(0, 0)
