class Solution:
    def commonLetters(self, text1: str, text2: str) -> str:
        """A longest common subsequence itself."""
        m, n = len(text1), len(text2)
        dp = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(m + 1):
            for j in range(n + 1):
                if i == 0 or j == 0:
                    dp[i][j] = 0
                elif text1[i - 1] == text2[j - 1]:
                    dp[i][j] = dp[i - 1][j - 1] + 1
                else:
                    dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])

        letters, i, j = [], m, n  # @start
        while i > 0 and j > 0:
            if text1[i - 1] == text2[j - 1]:  # @join
                letters.append(text1[i - 1])  # @join
                i, j = i - 1, j - 1  # @join
            elif dp[i - 1][j] >= dp[i][j - 1]:  # @above; above: dp[i - 1][j]; left: dp[i][j - 1]
                i -= 1  # @above
            else:  # @left
                j -= 1  # @left
        return "".join(reversed(letters))  # @base
