# right: binary search on the answer
class Solution:
    def splitArray(self, nums: List[int], k: int) -> int:
        low, high = max(nums), sum(nums)
        while low < high:
            cap, pieces, load = (low + high) // 2, 1, 0
            for x in nums:
                if load + x > cap:
                    pieces, load = pieces + 1, 0
                load += x
            low, high = (low, cap) if pieces <= k else (cap + 1, high)
        return low


# wrong: the search starts below the largest item
# max(nums), sum => 0, sum
