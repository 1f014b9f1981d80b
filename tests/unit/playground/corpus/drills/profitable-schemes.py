# right: a counter of totals
class Solution:
    def profitableSchemes(self, n: int, minProfit: int, group: List[int], profit: List[int]) -> int:
        ways = Counter({(0, 0): 1})
        for people, gain in zip(group, profit):
            for (used, made), count in list(ways.items()):
                if used + people <= n:
                    ways[used + people, min(minProfit, made + gain)] += count
        return sum(ways[used, minProfit] for used in range(n + 1)) % (10**9 + 7)


# wrong: exactly the profit
# min(minProfit, made + gain) => made + gain
