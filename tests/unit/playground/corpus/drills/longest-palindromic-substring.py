# right: round each centre, and the last of a tie
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for centre in range(2 * len(s) - 1):
            i, j = centre // 2, (centre + 1) // 2
            while i >= 0 and j < len(s) and s[i] == s[j]:
                i, j = i - 1, j + 1
            best = max(s[i + 1 : j], best, key=len)
        return best


# wrong: no even lengths
# (centre + 1) // 2 => centre // 2
