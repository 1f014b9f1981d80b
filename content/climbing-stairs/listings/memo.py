class Solution:
    def climbStairs(self, n: int) -> int:
        memo: dict[int, int] = {}

        def ways(i: int) -> int:  # @call
            if i in memo:  # @hit
                return memo[i]  # @hit
            if i < 2:
                memo[i] = 1  # @base
            else:
                memo[i] = ways(i - 1) + ways(i - 2)  # @add; one: ways(i - 1); two: ways(i - 2)
            return memo[i]  # @end

        return ways(n)
