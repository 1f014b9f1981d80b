class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        m, n = len(s), len(t)
        dp = [[0] * (n + 1) for _ in range(m + 1)]  # @start
        for i in range(m + 1):
            for j in range(n + 1):
                if i == 0 or j == 0:
                    dp[i][j] = 1 if j == 0 else 0  # @base
                elif s[i - 1] == t[j - 1]:
                    dp[i][j] = dp[i - 1][j] + dp[i - 1][j - 1]  # @match; skip: dp[i - 1][j]; use: dp[i - 1][j - 1]
                else:
                    dp[i][j] = dp[i - 1][j]  # @differ; skip: dp[i - 1][j]
        return dp[m][n]  # @answer
