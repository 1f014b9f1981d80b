# right: a memo over positions
class Solution:
    def minCost(self, n: int, cuts: List[int]) -> int:
        @cache
        def cost(left, right):
            inside = [c for c in cuts if left < c < right]
            if not inside:
                return 0
            return right - left + min(cost(left, c) + cost(c, right) for c in inside)

        return cost(0, n)


# wrong: the cut nearest to the middle
# for c in inside => for c in [min(inside, key=lambda c: abs(2 * c - left - right))]
