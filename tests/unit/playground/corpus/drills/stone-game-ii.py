# right: a memo of the lead
class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        @cache
        def lead(i, m):
            takes = range(1, min(2 * m, len(piles) - i) + 1)
            return max((sum(piles[i : i + x]) - lead(i + x, max(m, x)) for x in takes), default=0)

        return (sum(piles) + lead(0, 1)) // 2


# wrong: M may fall
# max(m, x) => x
