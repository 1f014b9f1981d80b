# right: a memo over suffixes
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def fits(i, j):
            if j == len(p):
                return i == len(s)
            first = i < len(s) and p[j] in (s[i], ".")
            if p[j + 1 : j + 2] == "*":
                return fits(i, j + 2) or (first and fits(i + 1, j))
            return first and fits(i + 1, j + 1)

        return fits(0, 0)


# wrong: a star takes all that it can
# fits(i, j + 2) or (first and fits(i + 1, j)) => fits(i + 1, j) if first else fits(i, j + 2)
