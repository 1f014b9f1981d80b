# right: breadth first
class Solution:
    def numSquares(self, n: int) -> int:
        level, count = {n}, 0
        while 0 not in level:
            level = {x - k * k for x in level for k in range(1, isqrt(x) + 1)}
            count += 1
        return count


# wrong: the largest square first
# range(1, isqrt(x) + 1) => [isqrt(x)]
