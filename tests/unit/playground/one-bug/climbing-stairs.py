# --- table too short when n is 1
class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * (n + 1)  # bug
        ways[1] = 1
        ways[2] = 2
        for step in range(3, n + 1):
            ways[step] = ways[step - 1] + ways[step - 2]
        return ways[n]


# --- variable overwritten before it is saved
def climbStairs(n):
    one = 1
    two = 1
    count = 1
    while count < n:
        one = one + two
        two = one  # bug
        count += 1
    return one


# --- overshooting the top counts as a way
class Solution(object):
    def climbStairs(self, n):
        self.seen = {}
        return self.climb(0, n)

    def climb(self, pos, n):
        if pos >= n:  # bug
            return 1
        if pos not in self.seen:
            self.seen[pos] = self.climb(pos + 1, n) + self.climb(pos + 2, n)
        return self.seen[pos]
