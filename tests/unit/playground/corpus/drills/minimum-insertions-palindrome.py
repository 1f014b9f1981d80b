# right: what it has in common with its reversal
class Solution:
    def minInsertions(self, s: str) -> int:
        row = [0] * (len(s) + 1)
        for a in reversed(s):
            above = row[:]
            for j, b in enumerate(s, 1):
                row[j] = above[j - 1] + 1 if a == b else max(above[j], row[j - 1])
        return len(s) - row[-1]


# wrong: only runs of neighbours are kept
# max(above[j], row[j - 1]) => 0
