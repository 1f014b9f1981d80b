# right: two rows
class Solution:
    def maxUncrossedLines(self, nums1: List[int], nums2: List[int]) -> int:
        row = [0] * (len(nums2) + 1)
        for a in nums1:
            above = row[:]
            for j, b in enumerate(nums2, 1):
                row[j] = above[j - 1] + 1 if a == b else max(above[j], row[j - 1])
        return row[-1]


# wrong: the row is not copied
# row[:] => row
