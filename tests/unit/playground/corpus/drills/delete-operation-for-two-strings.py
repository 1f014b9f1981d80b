# right: a memo of the common subsequence
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def common(i, j):
            if i == len(word1) or j == len(word2):
                return 0
            if word1[i] == word2[j]:
                return 1 + common(i + 1, j + 1)
            return max(common(i + 1, j), common(i, j + 1))

        return len(word1) + len(word2) - 2 * common(0, 0)


# wrong: only the longer word loses letters
# len(word1) + len(word2) - 2 * => max(len(word1), len(word2)) -
