# right: half-open, by length and start
class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        n = len(s)
        t = [[0] * (n + 1), [1] * n]
        for size in range(2, n + 1):
            t.append([0] * (n - size + 1))
            for i in range(n - size + 1):
                if s[i] == s[i + size - 1]:
                    t[size][i] = t[size - 2][i + 1] + 2
                else:
                    t[size][i] = max(t[size - 1][i], t[size - 1][i + 1])
        return t[n][0]


# wrong: copying the lesson, one end at a time
# t[size - 2][i + 1] + 2 => max(t[size - 1][i : i + 2]) + 1

# wrong: 1 for a pair
# [i + 1] + 2 => [i + 1] + 1


# right: one row
class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        row = [1] * len(s)
        for j in range(len(s)):
            inner = 0
            for i in range(j - 1, -1, -1):
                inner, row[i] = row[i], inner + 2 if s[i] == s[j] else max(row[i], row[i + 1])
        return row[0]


# right: cache
class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        @cache
        def go(i: int, j: int) -> int:
            if i >= j:
                return j - i + 1
            return 2 + go(i + 1, j - 1) if s[i] == s[j] else max(go(i + 1, j), go(i, j - 1))

        return go(0, len(s) - 1)


# wrong: no middle letter
# return j - i + 1 => return 0


# right: in common with its reverse
class Solution:
    def longestPalindromeSubseq(self, s: str) -> int:
        prev = [0] * (len(s) + 1)
        for a in s:
            cur = [0]
            for j, b in enumerate(reversed(s)):
                cur.append(prev[j] + 1 if a == b else max(cur[j], prev[j + 1]))
            prev = cur
        return prev[-1]
