# right: greedy
class Solution:
    def maxProfit(self, prices: List[int], fee: int) -> int:
        cost, profit = prices[0] + fee, 0
        for price in prices:
            if price > cost:
                profit, cost = profit + price - cost, price
            else:
                cost = min(cost, price + fee)
        return profit


# wrong: a fee for each rise
# - cost, price => - cost, price + fee
