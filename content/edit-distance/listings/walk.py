class Solution:
    def fewestEdits(self, word1: str, word2: str) -> list[str]:
        """What happens in each column of a best alignment, from left to right."""
        m, n = len(word1), len(word2)
        dp = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(m + 1):
            for j in range(n + 1):
                if i == 0 or j == 0:
                    dp[i][j] = j if i == 0 else i
                elif word1[i - 1] == word2[j - 1]:
                    dp[i][j] = dp[i - 1][j - 1]
                else:
                    dp[i][j] = 1 + min(dp[i - 1][j - 1],
                        dp[i - 1][j], dp[i][j - 1])

        edits, i, j = [], m, n  # @start
        while i > 0 and j > 0:
            if word1[i - 1] == word2[j - 1]:  # @keep
                edits.append("keep")  # @keep
                i, j = i - 1, j - 1  # @keep
            elif dp[i][j] == dp[i - 1][j - 1] + 1:  # @replace; replace: dp[i - 1][j - 1]
                edits.append("replace")  # @replace
                i, j = i - 1, j - 1  # @replace
            elif dp[i][j] == dp[i - 1][j] + 1:  # @delete; delete: dp[i - 1][j]
                edits.append("delete")  # @delete
                i -= 1  # @delete
            else:  # @insert
                edits.append("insert")  # @insert
                j -= 1  # @insert
        edits += ["delete"] * i + ["insert"] * j  # @base
        return edits[::-1]  # @base
