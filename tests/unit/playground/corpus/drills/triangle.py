# right: one row, from the bottom
class Solution:
    def minimumTotal(self, triangle: List[List[int]]) -> int:
        best = triangle[-1]
        for row in reversed(triangle[:-1]):
            best = [x + min(best[j], best[j + 1]) for j, x in enumerate(row)]
        return best[0]


# wrong: the least of the whole row below
# min(best[j], best[j + 1]) => min(best)
