# right: ways left from each total, with extra padding
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        ways = [0] * (target + max(nums) + 1)
        ways[target] = 1
        for total in reversed(range(target)):
            ways[total] = sum(ways[total + x] for x in nums)
        return ways[0]


# right: sorted, pushed forward
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        nums.sort()
        ways = [1] + [0] * target
        for total in range(target):
            for x in nums:
                if total + x > target:
                    break
                ways[total + x] += ways[total]
        return ways[target]


# wrong: breaking without sorting
# nums.sort() => pass


# right: a dict
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        ways = {0: 1}
        for total in range(1, target + 1):
            ways[total] = sum(ways.get(total - x, 0) for x in nums)
        return ways[target]


# wrong: dp[0] = 0
# {0: 1} => {0: 0}


# right: cache
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        @cache
        def go(left: int) -> int:
            return sum(go(left - x) for x in nums if x <= left) if left else 1

        return go(target)


# wrong: copying the lesson
class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        ways = [1] + [0] * target
        for x in nums:
            for total in range(x, target + 1):
                ways[total] += ways[total - x]
        return ways[target]
