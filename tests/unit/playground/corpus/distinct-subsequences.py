# right: suffix table, transposed
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        f = [[0] * (len(s) + 1) for _ in t] + [[1] * (len(s) + 1)]
        for j in reversed(range(len(t))):
            for i in reversed(range(len(s))):
                f[j][i] = f[j][i + 1] + (f[j + 1][i + 1] if s[i] == t[j] else 0)
        return f[0][0]


# wrong: copying the lesson, where both may skip
# f[j][i + 1] + => f[j][i + 1] + f[j + 1][i] +

# wrong: always using a match
# f[j][i + 1] + => (s[i] != t[j]) * f[j][i + 1] +


# right: one row
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in reversed(range(len(t))):
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]


# wrong: sweeping forward
# reversed(range(len(t))) => range(len(t))


# right: cache
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def go(i: int, j: int) -> int:
            if j == len(t):
                return 1
            if i == len(s):
                return 0
            return go(i + 1, j) + (go(i + 1, j + 1) if s[i] == t[j] else 0)

        return go(0, 0)


# right: a Counter of prefixes
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways, places = Counter({"": 1}), defaultdict(list)
        for j, letter in enumerate(t):
            places[letter].insert(0, j)
        for letter in s:
            for j in places[letter]:
                ways[t[: j + 1]] += ways[t[:j]]
        return ways[t]
