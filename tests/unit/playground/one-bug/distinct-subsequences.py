# --- one row swept forwards
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        cnt = [1] + [0] * len(t)
        for c in s:
            for k in range(len(t)):  # bug
                if t[k] == c:
                    cnt[k + 1] += cnt[k]
        return cnt[-1]


# --- end of s tested before end of t
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def count(si, ti):
            if si == len(s):  # bug
                return 0
            if ti == len(t):
                return 1
            total = count(si + 1, ti)
            if s[si] == t[ti]:
                total += count(si + 1, ti + 1)
            return total

        return count(0, 0)


# --- empty target seeded only in the corner
def numDistinct(s, t):
    ways = defaultdict(int)
    ways[0, 0] = 1  # bug
    for i in range(1, len(s) + 1):
        for j in range(1, min(i, len(t)) + 1):
            if s[i - 1] == t[j - 1]:
                ways[i, j] = ways[i - 1, j - 1] + ways[i - 1, j]
            else:
                ways[i, j] = ways[i - 1, j]
    return ways[len(s), len(t)]
