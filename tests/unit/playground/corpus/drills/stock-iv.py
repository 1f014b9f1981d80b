# right: a memo from the first day
class Solution:
    def maxProfit(self, k: int, prices: List[int]) -> int:
        @cache
        def best(day, left, holds):
            if day == len(prices) or left == 0:
                return 0
            wait = best(day + 1, left, holds)
            if holds:
                return max(wait, prices[day] + best(day + 1, left - 1, False))
            return max(wait, best(day + 1, left, True) - prices[day])

        return best(0, k, False)


# wrong: the trades are not counted
# left - 1 => left
