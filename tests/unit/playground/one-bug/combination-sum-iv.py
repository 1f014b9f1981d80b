# --- negative index not guarded
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        res = [1] + [0] * target
        for t in range(1, target + 1):
            res[t] = sum(res[t - x] for x in nums)  # bug
        return res[target]


# --- return indented inside the loop
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        known = {0: 1}

        def search(remaining):
            if remaining < 0:
                return 0
            if remaining in known:
                return known[remaining]
            known[remaining] = 0
            for number in nums:
                known[remaining] += search(remaining - number)
                return known[remaining]  # bug

        return search(target)


# --- forward push never lands on the target
def combinationSum4(nums, target):
    ways = [0] * (target + 1)
    ways[0] = 1
    i = 0
    while i < target:
        for step in nums:
            if i + step < target:  # bug
                ways[i + step] += ways[i]
        i += 1
    return ways[target]
