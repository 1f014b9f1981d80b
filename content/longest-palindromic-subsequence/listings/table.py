class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        n = len(s)
        dp = [[0] * n for _ in range(n)]  # @start
        for i in range(n):
            dp[i][i] = 1  # @base
        for i in range(n - 2, -1, -1):
            for j in range(i + 1, n):
                if s[i] != s[j]:
                    dp[i][j] = max(dp[i + 1][j], dp[i][j - 1])  # @differ; left: dp[i + 1][j]; right: dp[i][j - 1]
                elif i + 1 == j:
                    dp[i][j] = 2  # @pair
                else:
                    dp[i][j] = dp[i + 1][j - 1] + 2  # @match; both: dp[i + 1][j - 1]
        return dp[0][n - 1]  # @answer
