class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        memo: dict[tuple[int, int], int] = {}

        def edits(i: int, j: int) -> int:  # @call
            if (i, j) in memo:  # @hit
                return memo[i, j]  # @hit
            if i == 0 or j == 0:
                memo[i, j] = j if i == 0 else i  # @base
            elif word1[i - 1] == word2[j - 1]:
                memo[i, j] = edits(i - 1, j - 1)  # @match; keep: edits(i - 1, j - 1)
            else:
                memo[i, j] = 1 + min(edits(i - 1, j - 1),  # @edit; replace: edits(i - 1, j - 1)
                    edits(i - 1, j), edits(i, j - 1))  # @edit; delete: edits(i - 1, j); insert: edits(i, j - 1)
            return memo[i, j]  # @end

        return edits(len(word1), len(word2))
