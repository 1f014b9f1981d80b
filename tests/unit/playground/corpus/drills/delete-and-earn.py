# right: over the distinct values
class Solution:
    def deleteAndEarn(self, nums: List[int]) -> int:
        count = Counter(nums)
        take = skip = 0
        for x in sorted(count):
            best = max(take, skip)
            take, skip = x * count[x] + (skip if x - 1 in count else best), best
        return max(take, skip)


# wrong: values with a gap are taken for neighbours
# (skip if x - 1 in count else best) => skip
