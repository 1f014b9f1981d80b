# --- rest reads today's sale
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        held, sold, rest = float("-inf"), 0, 0
        for price in prices:
            sold = held + price
            held = max(held, rest - price)
            rest = max(rest, sold)  # bug
        return max(sold, rest)


# --- memo key leaves out the state
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        dp = {}

        def dfs(day, buying):
            if day >= len(prices):
                return 0
            key = day  # bug
            if key in dp:
                return dp[key]
            wait = dfs(day + 1, buying)
            if buying:
                act = dfs(day + 1, False) - prices[day]
            else:
                act = dfs(day + 2, True) + prices[day]
            dp[key] = max(act, wait)
            return dp[key]

        return dfs(0, True)


# --- day 1 must buy afresh
def maxProfit(prices):
    n = len(prices)
    if n < 2:
        return 0
    buy = [0] * n
    sell = [0] * n
    buy[0] = -prices[0]
    buy[1] = -prices[1]  # bug
    sell[1] = max(0, prices[1] - prices[0])
    for i in range(2, n):
        buy[i] = max(buy[i - 1], sell[i - 2] - prices[i])
        sell[i] = max(sell[i - 1], buy[i - 1] + prices[i])
    return sell[n - 1]
