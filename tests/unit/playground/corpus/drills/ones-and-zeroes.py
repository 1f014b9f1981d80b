# right: one grid, swept backwards
class Solution:
    def findMaxForm(self, strs: List[str], m: int, n: int) -> int:
        best = [[0] * (n + 1) for _ in range(m + 1)]
        for word in strs:
            zeros, ones = word.count("0"), word.count("1")
            for i in range(m, zeros - 1, -1):
                for j in range(n, ones - 1, -1):
                    best[i][j] = max(best[i][j], best[i - zeros][j - ones] + 1)
        return best[m][n]


# wrong: swept forwards
# range(m, zeros - 1, -1) => range(zeros, m + 1)
