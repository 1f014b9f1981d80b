# --- odd total not rejected
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        half = sum(nums) // 2  # bug
        sums = {0}
        for num in nums:
            sums |= {s + num for s in sums if s + num <= half}
        return half in sums


# --- true division gives a float size
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        total = 0
        for i in range(len(nums)):
            total += nums[i]
        if total % 2 != 0:
            return False
        target = total / 2  # bug
        possible = [False] * (target + 1)
        possible[0] = True
        for i in range(len(nums)):
            j = target
            while j >= nums[i]:
                possible[j] = possible[j] or possible[j - nums[i]]
                j -= 1
        return possible[target]


# --- reachable sums get overwritten
def canPartition(nums):
    goal, odd = divmod(sum(nums), 2)
    if odd:
        return False
    ok = [True] + [False] * goal
    for x in nums:
        for s in range(goal, x - 1, -1):
            ok[s] = ok[s - x]  # bug
    return ok[goal]
