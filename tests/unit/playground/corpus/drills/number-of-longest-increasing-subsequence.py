# right: two arrays, in one pass
class Solution:
    def findNumberOfLIS(self, nums: List[int]) -> int:
        size, ways = [1] * len(nums), [1] * len(nums)
        for i in range(len(nums)):
            for j in range(i):
                if nums[j] < nums[i] and size[j] + 1 > size[i]:
                    size[i], ways[i] = size[j] + 1, ways[j]
                elif nums[j] < nums[i] and size[j] + 1 == size[i]:
                    ways[i] += ways[j]
        longest = max(size)
        return sum(w for s, w in zip(size, ways) if s == longest)


# wrong: a tie adds one
# += ways[j] => += 1
