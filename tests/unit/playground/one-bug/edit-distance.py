# --- last border cell left at zero
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        d = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(m):  # bug
            d[i][0] = i
        d[0] = list(range(n + 1))
        for i in range(1, m + 1):
            for j in range(1, n + 1):
                sub = 0 if word1[i - 1] == word2[j - 1] else 1
                d[i][j] = min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + sub)
        return d[m][n]


# --- leftover count is an index, not a length
class Solution:
    def f(self, i, j, s1, s2, dp):
        if i < 0 or j < 0:
            return max(i, j)  # bug
        if dp[i][j] != -1:
            return dp[i][j]
        if s1[i] == s2[j]:
            dp[i][j] = self.f(i - 1, j - 1, s1, s2, dp)
        else:
            insert = self.f(i, j - 1, s1, s2, dp)
            delete = self.f(i - 1, j, s1, s2, dp)
            replace = self.f(i - 1, j - 1, s1, s2, dp)
            dp[i][j] = 1 + min(insert, delete, replace)
        return dp[i][j]

    def minDistance(self, word1: str, word2: str) -> int:
        dp = [[-1] * len(word2) for _ in range(len(word1))]
        return self.f(len(word1) - 1, len(word2) - 1, word1, word2, dp)


# --- diagonal saved after the cell is overwritten
def minDistance(word1, word2):
    dist = list(range(len(word2) + 1))
    for i, x in enumerate(word1):
        diag = dist[0]
        dist[0] = i + 1
        for j, y in enumerate(word2):
            dist[j + 1] = diag if x == y else 1 + min(diag, dist[j], dist[j + 1])
            diag = dist[j + 1]  # bug
    return dist[-1]
