# right: suffix table, transposed
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        t = [[int(a == 0)] * (len(coins) + 1) for a in range(amount + 1)]
        for a in range(1, amount + 1):
            for i in range(len(coins) - 1, -1, -1):
                t[a][i] = t[a][i + 1] + (t[a - coins[i]][i] if coins[i] <= a else 0)
        return t[amount][0]


# right: one row, pushed forward
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for c in coins:
            for a in range(amount - c + 1):
                ways[a + c] += ways[a]
        return ways[-1]


# wrong: sweeping backward
# range(amount - c + 1) => range(amount - c, -1, -1)

# wrong: dp[0] = 0
# [1] + => [0] +


# right: cache
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        @cache
        def go(i: int, left: int) -> int:
            if left == 0:
                return 1
            if left < 0 or i == len(coins):
                return 0
            return go(i, left - coins[i]) + go(i + 1, left)

        return go(0, amount)


# right: a Counter, with the coins popped
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = Counter({0: 1})
        while coins:
            c = coins.pop()
            for a in range(c, amount + 1):
                ways[a] += ways[a - c]
        return ways[amount]


# wrong: loops swapped
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for a in range(amount):
            for c in coins:
                if a + c <= amount:
                    ways[a + c] += ways[a]
        return ways[-1]
