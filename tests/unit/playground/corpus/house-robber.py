# right: suffix table
class Solution:
    def rob(self, nums: List[int]) -> int:
        loot = [0] * (len(nums) + 2)
        for i in range(len(nums) - 1, -1, -1):
            loot[i] = max(loot[i + 1], nums[i] + loot[i + 2])
        return loot[0]


# right: in place
class Solution:
    def rob(self, nums: List[int]) -> int:
        for i in range(1, len(nums)):
            nums[i] = max(nums[i - 1], nums[i] + (nums[i - 2] if i > 1 else 0))
        return nums[-1]


# right: two variables
class Solution:
    def rob(self, nums: List[int]) -> int:
        older, last = 0, 0
        for money in nums:
            older, last = last, max(last, older + money)
        return last


# wrong: robbing on top of dp[i-1]
# older + money => last + money

# wrong: never leaving a house
# max(last, older + money) => older + money


# right: a memo of -1
class Solution:
    def rob(self, nums: List[int]) -> int:
        memo = [-1] * len(nums)

        def go(i: int) -> int:
            if i < 0:
                return 0
            if memo[i] == -1:
                memo[i] = max(go(i - 1), go(i - 2) + nums[i])
            return memo[i]

        return go(len(nums) - 1)


# wrong: every other house
class Solution:
    def rob(self, nums: List[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))


# wrong: the richest first
class Solution:
    def rob(self, nums: List[int]) -> int:
        robbed = set()
        for i in sorted(range(len(nums)), key=lambda i: -nums[i]):
            if i - 1 not in robbed and i + 1 not in robbed:
                robbed.add(i)
        return sum(nums[i] for i in robbed)
