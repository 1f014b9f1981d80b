class Solution:
    def climbStairs(self, n: int) -> int:
        def ways(i: int) -> int:  # @call
            if i < 2:  # @base
                return 1  # @base
            return ways(i - 1) + ways(i - 2)  # @add; one: ways(i - 1); two: ways(i - 2)

        return ways(n)
