# right: ways left from each step
class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * (n + 2)
        ways[n] = 1
        for step in reversed(range(n)):
            ways[step] = ways[step + 1] + ways[step + 2]
        return ways[0]


# right: a growing list
class Solution:
    def climbStairs(self, n: int) -> int:
        f = [1, 1]
        while len(f) <= n:
            f.append(f[-1] + f[-2])
        return f[n]


# wrong: dp[0] = 0
# [1, 1] => [0, 1]

# wrong: multiplying the two
# f[-1] + f[-2] => f[-1] * f[-2]

# wrong: adding 1 for the stride
# f[-1] + f[-2] => f[-1] + f[-2] + 1


# right: two variables
class Solution:
    def climbStairs(self, n: int) -> int:
        one, two = 1, 1
        for _ in range(n - 1):
            one, two = one + two, one
        return one


# right: a cached method
class Solution:
    @cache
    def climbStairs(self, n: int) -> int:
        return n if n < 3 else self.climbStairs(n - 1) + self.climbStairs(n - 2)


# right: binomials
class Solution:
    def climbStairs(self, n: int) -> int:
        return sum(comb(n - twos, twos) for twos in range(n // 2 + 1))
