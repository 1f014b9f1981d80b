# right: as many threes as fit
class Solution:
    def integerBreak(self, n: int) -> int:
        if n < 4:
            return n - 1
        product = 1
        while n > 4:
            product, n = product * 3, n - 3
        return product * n


# wrong: a four is split into three and one
# n > 4 => n > 3
