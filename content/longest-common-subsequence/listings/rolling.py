class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        m, n = len(text1), len(text2)
        current = [0] * (n + 1)  # @start base
        for i in range(1, m + 1):
            previous, current = current, [0] * (n + 1)  # @base
            for j in range(1, n + 1):
                if text1[i - 1] == text2[j - 1]:
                    current[j] = previous[j - 1] + 1  # @match; join: previous[j - 1]
                else:
                    current[j] = max(previous[j], current[j - 1])  # @differ; above: previous[j]; left: current[j - 1]
        return current[n]  # @answer
