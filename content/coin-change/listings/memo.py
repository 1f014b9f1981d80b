import math


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        memo: dict[int, float] = {}

        def fewest(a: int) -> float:  # @call
            if a in memo:  # @hit
                return memo[a]  # @hit
            best = 0 if a == 0 else math.inf  # @base
            for coin in coins:
                if coin <= a:
                    best = min(best, fewest(a - coin) + 1)  # @choose; coin: fewest(a - coin)
            memo[a] = best  # @base choose
            return best  # @end

        count = fewest(amount)
        return -1 if count == math.inf else int(count)
