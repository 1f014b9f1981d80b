# --- loops nested so orderings are counted
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        combos = [0] * (amount + 1)
        combos[0] = 1
        for total in range(1, amount + 1):  # bug
            for coin in coins:
                if coin <= total:
                    combos[total] += combos[total - coin]
        return combos[amount]


# --- moves on after using a coin
def change(amount, coins):
    @cache
    def f(k, left):
        if left == 0:
            return 1
        if left < 0 or k == len(coins):
            return 0
        return f(k + 1, left - coins[k]) + f(k + 1, left)  # bug

    return f(0, amount)


# --- amount zero said to have no ways
class Solution(object):
    def change(self, amount, coins):
        if amount == 0:
            return 0  # bug
        numCoins = len(coins)
        table = [[1] + [0] * amount for _ in range(numCoins + 1)]
        for i in range(1, numCoins + 1):
            for j in range(1, amount + 1):
                table[i][j] = table[i - 1][j]
                if j >= coins[i - 1]:
                    table[i][j] += table[i][j - coins[i - 1]]
        return table[numCoins][amount]
