# right: a binomial coefficient
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n - 2, m - 1)


# wrong: squares are counted, not moves
# m + n - 2, m - 1 => m + n - 1, m
