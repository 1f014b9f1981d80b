# --- two rows become one list
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        row = [0] * (len(text2) + 1)
        for ch in text1:
            for j, other in enumerate(text2, 1):
                if ch == other:
                    row[j] = above[j - 1] + 1
                else:
                    row[j] = max(above[j], row[j - 1])
            above = row  # bug
        return above[-1]


# --- table dimensions swapped
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        n1 = len(text1)
        n2 = len(text2)
        t = [[0 for i in range(n1 + 1)] for j in range(n2 + 1)]  # bug
        for i in range(n1 - 1, -1, -1):
            for j in range(n2 - 1, -1, -1):
                if text1[i] == text2[j]:
                    t[i][j] = 1 + t[i + 1][j + 1]
                else:
                    t[i][j] = max(t[i][j + 1], t[i + 1][j])
        return t[0][0]


# --- recursion stops before the first characters
def longestCommonSubsequence(text1, text2):
    @lru_cache(maxsize=None)
    def lcs(p, q):
        if p == 0 or q == 0:  # bug
            return 0
        if text1[p] == text2[q]:
            return lcs(p - 1, q - 1) + 1
        return max(lcs(p - 1, q), lcs(p, q - 1))

    return lcs(len(text1) - 1, len(text2) - 1)
