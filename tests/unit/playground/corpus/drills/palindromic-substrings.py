# right: round each centre
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(2 * len(s) - 1):
            i, j = centre // 2, (centre + 1) // 2
            while i >= 0 and j < len(s) and s[i] == s[j]:
                count, i, j = count + 1, i - 1, j + 1
        return count


# wrong: no even lengths
# (centre + 1) // 2 => centre // 2
