import math


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        def fewest(a: int) -> float:  # @call
            if a == 0:
                return 0  # @base
            best = math.inf
            for coin in coins:
                if coin <= a:
                    best = min(best, fewest(a - coin) + 1)  # @choose; coin: fewest(a - coin)
            return best  # @choose

        count = fewest(amount)
        return -1 if count == math.inf else int(count)
