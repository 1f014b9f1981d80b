# right: suffix table
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        t = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i in range(len(text1) - 1, -1, -1):
            for j in range(len(text2) - 1, -1, -1):
                if text1[i] == text2[j]:
                    t[i][j] = 1 + t[i + 1][j + 1]
                else:
                    t[i][j] = max(t[i + 1][j], t[i][j + 1])
        return t[0][0]


# wrong: no + 1
# 1 + t[i + 1][j + 1] => t[i + 1][j + 1]

# wrong: + 1 on a neighbour
# 1 + t[i + 1][j + 1] => 1 + max(t[i + 1][j], t[i][j + 1])

# wrong: 0 on a mismatch
# max(t[i + 1][j], t[i][j + 1]) => 0


# right: one row
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        row = [0] * (len(text1) + 1)
        for b in text2:
            corner = 0
            for k, a in enumerate(text1, 1):
                corner, row[k] = row[k], corner + 1 if a == b else max(row[k], row[k - 1])
        return row[-1]


# wrong: the diagonal overwritten
# corner + 1 => row[k - 1] + 1


# right: cache
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        @cache
        def go(i: int, j: int) -> int:
            if i < 0 or j < 0:
                return 0
            if text1[i] == text2[j]:
                return go(i - 1, j - 1) + 1
            return max(go(i - 1, j), go(i, j - 1))

        return go(len(text1) - 1, len(text2) - 1)


# right: bisect on the places of each letter
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        places, tails = defaultdict(list), []
        for j, letter in enumerate(text2):
            places[letter].append(j)
        for letter in text1:
            for j in reversed(places[letter]):
                at = bisect_left(tails, j)
                tails[at : at + 1] = [j]
        return len(tails)
