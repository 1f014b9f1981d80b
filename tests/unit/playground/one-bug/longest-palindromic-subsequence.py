# --- rows filled top to bottom
class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        n = len(s)
        dp = [[0] * n for _ in range(n)]
        for i in range(n):  # bug
            dp[i][i] = 1
            for j in range(i + 1, n):
                if s[i] == s[j]:
                    dp[i][j] = dp[i + 1][j - 1] + 2
                else:
                    dp[i][j] = max(dp[i + 1][j], dp[i][j - 1])
        return dp[0][n - 1]


# --- middle character counted twice
def longestPalindromeSubseq(s):
    @cache
    def longest(lo, hi):
        if lo > hi:
            return 0  # bug
        if s[lo] == s[hi]:
            return 2 + longest(lo + 1, hi - 1)
        return max(longest(lo + 1, hi), longest(lo, hi - 1))

    return longest(0, len(s) - 1)


# --- reversed iterator used up after one row
class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        rev = reversed(s)  # bug
        last = [0] * (len(s) + 1)
        for a in s:
            now = [0] * (len(s) + 1)
            for k, b in enumerate(rev):
                now[k + 1] = last[k] + 1 if a == b else max(now[k], last[k + 1])
            last = now
        return last[-1]
