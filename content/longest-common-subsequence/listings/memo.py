class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        memo: dict[tuple[int, int], int] = {}

        def common(i: int, j: int) -> int:  # @call
            if (i, j) in memo:  # @hit
                return memo[i, j]  # @hit
            if i == 0 or j == 0:
                memo[i, j] = 0  # @base
            elif text1[i - 1] == text2[j - 1]:
                memo[i, j] = common(i - 1, j - 1) + 1  # @match; join: common(i - 1, j - 1)
            else:
                memo[i, j] = max(common(i - 1, j), common(i, j - 1))  # @differ; above: common(i - 1, j); left: common(i, j - 1)
            return memo[i, j]  # @end

        return common(len(text1), len(text2))
