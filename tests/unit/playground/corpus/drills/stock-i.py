# right: the lowest price so far
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        low, best = inf, 0
        for price in prices:
            low = min(low, price)
            best = max(best, price - low)
        return best


# wrong: it may sell before it buys
# price - low => max(prices) - low
