# right: round each centre
class Solution:
    def minCut(self, s: str) -> int:
        n = len(s)
        cuts = list(range(-1, n))
        for centre in range(n):
            for j in (centre, centre + 1):
                i = centre
                while i >= 0 and j < n and s[i] == s[j]:
                    cuts[j + 1] = min(cuts[j + 1], cuts[i] + 1)
                    i, j = i - 1, j + 1
        return cuts[n]


# wrong: no even lengths
# (centre, centre + 1) => [centre]
