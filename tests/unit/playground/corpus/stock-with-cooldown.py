# right: suffix table
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        t = [[0, 0] for _ in range(len(prices) + 2)]
        for day in reversed(range(len(prices))):
            t[day][0] = max(t[day + 1][0], t[day + 1][1] - prices[day])
            t[day][1] = max(t[day + 1][1], t[day + 2][0] + prices[day])
        return t[0][0]


# wrong: no cooldown
# t[day + 2][0] => t[day + 1][0]


# right: three variables
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        held, sold, free = -inf, 0, 0
        for p in prices:
            held, sold, free = max(held, free - p), held + p, max(free, sold)
        return max(sold, free)


# wrong: -999 for minus infinity
# -inf => -999

# wrong: no sale on the last day
# return max(sold, free) => return free


# right: two lists, read at -1 on the second day
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        buy, sell = [-prices[0]] * len(prices), [0] * len(prices)
        for i in range(1, len(prices)):
            buy[i] = max(buy[i - 1], sell[i - 2] - prices[i])
            sell[i] = max(sell[i - 1], buy[i - 1] + prices[i])
        return sell[-1]


# right: a dict
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        memo = {}

        def go(i: int, buying: bool) -> int:
            if i >= len(prices):
                return 0
            if (i, buying) not in memo:
                act = go(i + 1, False) - prices[i] if buying else go(i + 2, True) + prices[i]
                memo[i, buying] = max(act, go(i + 1, buying))
            return memo[i, buying]

        return go(0, True)


# wrong: copying the lesson, on each day's gain
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        older = last = 0
        for a, b in pairwise(prices):
            older, last = last, max(last, older + b - a)
        return last
