# right: the short formula
class Solution:
    def numTilings(self, n: int) -> int:
        a, b, c = 0, 1, 1
        for _ in range(n - 1):
            a, b, c = b, c, 2 * c + a
        return c % (10**9 + 7)


# wrong: no modulus
# c % (10**9 + 7) => c
