# right: every rise
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        return sum(max(0, b - a) for a, b in zip(prices, prices[1:]))


# wrong: falls count too
# max(0, b - a) => abs(b - a)
