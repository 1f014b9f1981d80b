# right: one row, piece by piece
class Solution:
    def rodCutting(self, prices: List[int]) -> int:
        n = len(prices)
        best = [0] * (n + 1)
        for size, price in enumerate(prices, 1):
            for rod in range(size, n + 1):
                best[rod] = max(best[rod], best[rod - size] + price)
        return best[n]


# wrong: each length only once
# range(size, n + 1) => range(n, size - 1, -1)


# right: in place, joining two rods
class Solution:
    def rodCutting(self, prices: List[int]) -> int:
        for i in range(len(prices)):
            for j in range(i):
                prices[i] = max(prices[i], prices[j] + prices[i - j - 1])
        return prices[-1]


# wrong: copying the lesson
# max( => min(


# right: a row for each piece
class Solution:
    def rodCutting(self, prices: List[int]) -> int:
        n = len(prices)
        t = [[0] * (n + 1) for _ in range(n + 1)]
        for i in range(1, n + 1):
            for j in range(1, n + 1):
                t[i][j] = max(t[i - 1][j], prices[i - 1] + t[i][j - i] if i <= j else 0)
        return t[n][n]


# right: cache
class Solution:
    def rodCutting(self, prices: List[int]) -> int:
        @cache
        def go(left: int) -> int:
            return max((prices[k] + go(left - k - 1) for k in range(left)), default=0)

        return go(len(prices))


# wrong: best price for its length first
class Solution:
    def rodCutting(self, prices: List[int]) -> int:
        left, total = len(prices), 0
        while left:
            size = max(range(1, left + 1), key=lambda k: prices[k - 1] / k)
            left, total = left - size, total + prices[size - 1]
        return total
