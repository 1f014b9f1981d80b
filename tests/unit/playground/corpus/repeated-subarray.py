# right: suffix table
class Solution:
    def findLength(self, nums1: List[int], nums2: List[int]) -> int:
        t = [[0] * (len(nums2) + 1) for _ in range(len(nums1) + 1)]
        for i in reversed(range(len(nums1))):
            for j in reversed(range(len(nums2))):
                t[i][j] = t[i + 1][j + 1] + 1 if nums1[i] == nums2[j] else 0
        return max(map(max, t))


# wrong: copying the lesson
# else 0 => else max(t[i + 1][j], t[i][j + 1])

# wrong: the corner as the answer
# max(map(max, t)) => t[0][0]


# right: one row
class Solution:
    def findLength(self, nums1: List[int], nums2: List[int]) -> int:
        row, best = [0] * (len(nums2) + 1), 0
        for x in nums1:
            for j in range(len(nums2), 0, -1):
                row[j] = row[j - 1] + 1 if x == nums2[j - 1] else 0
            best = max(best, max(row))
        return best


# wrong: no reset
# else 0 => else row[j]


# right: a dict of matches
class Solution:
    def findLength(self, nums1: List[int], nums2: List[int]) -> int:
        runs, best = {}, 0
        for x in nums1:
            runs = {j: runs.get(j - 1, 0) + 1 for j, y in enumerate(nums2) if x == y}
            best = max([best, *runs.values()])
        return best


# right: cache
class Solution:
    def findLength(self, nums1: List[int], nums2: List[int]) -> int:
        @cache
        def run(i: int, j: int) -> int:
            return 1 + run(i - 1, j - 1) if i >= 0 and j >= 0 and nums1[i] == nums2[j] else 0

        return max(run(i, j) for i in range(len(nums1)) for j in range(len(nums2)))


# right: a window over strings
class Solution:
    def findLength(self, nums1: List[int], nums2: List[int]) -> int:
        a, b = "".join(map(chr, nums1)), "".join(map(chr, nums2))
        size = 0
        for end in range(len(a)):
            if a[end - size : end + 1] in b:
                size += 1
        return size
