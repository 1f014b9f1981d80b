# right: the squares in order of value
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        value = {(i, j): x for i, row in enumerate(matrix) for j, x in enumerate(row)}
        size = {}
        for i, j in sorted(value, key=value.get):
            near = [(i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)]
            lower = [size[p] for p in near if p in size and value[p] < value[i, j]]
            size[i, j] = 1 + max(lower, default=0)
        return max(size.values())


# wrong: only down and to the right
# , (i + 1, j), (i, j + 1)] => ]
