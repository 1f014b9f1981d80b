# --- final test uses a different sentinel
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        fewest = [amount + 1] * (amount + 1)
        fewest[0] = 0
        for a in range(1, amount + 1):
            for c in coins:
                if a - c >= 0:
                    fewest[a] = min(fewest[a], 1 + fewest[a - c])
        return fewest[amount] if fewest[amount] != float("inf") else -1  # bug


# --- failed subproblem's -1 treated as a count
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        @cache
        def helper(rem):
            if rem == 0:
                return 0
            if rem < 0:
                return -1
            best = math.inf
            for coin in coins:
                res = helper(rem - coin)
                best = min(best, res + 1)  # bug
            return -1 if best == math.inf else best

        return helper(amount)


# --- early break on unsorted coins
def coinChange(coins, amount):
    INT_MAX = 2**31 - 1
    table = [0] + [INT_MAX] * amount
    for value in range(1, amount + 1):
        for j in range(len(coins)):
            if coins[j] > value:
                break  # bug
            if table[value - coins[j]] != INT_MAX:
                table[value] = min(table[value], table[value - coins[j]] + 1)
    if table[amount] == INT_MAX:
        return -1
    return table[amount]
