class Solution:
    def climbStairs(self, n: int) -> int:
        before, last = 1, 1  # @base
        for _ in range(2, n + 1):
            current = last + before  # @add; one: last; two: before
            before = last
            last = current
        return last  # @answer
