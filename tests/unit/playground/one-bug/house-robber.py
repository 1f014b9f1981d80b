# --- second base case ignores the first house
class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        money = [nums[0]]
        money.append(nums[1])  # bug
        for house in nums[2:]:
            money.append(max(money[-1], money[-2] + house))
        return money[-1]


# --- cannot skip two houses in a row
class Solution:
    def rob(self, nums):
        robbed = skipped = 0
        for x in nums:
            newRobbed = skipped + x
            newSkipped = robbed  # bug
            robbed = newRobbed
            skipped = newSkipped
        return max(robbed, skipped)


# --- default memo shared between calls
class Solution:
    def rob(self, nums: List[int]) -> int:
        return self.solve(nums, len(nums) - 1)  # bug

    def solve(self, nums, ind, memo={}):
        if ind < 0:
            return 0
        if ind in memo:
            return memo[ind]
        pick = nums[ind] + self.solve(nums, ind - 2, memo)
        notPick = self.solve(nums, ind - 1, memo)
        memo[ind] = max(pick, notPick)
        return memo[ind]
