# right: two variables
class Solution:
    def fib(self, n: int) -> int:
        a, b = 0, 1
        for _ in range(1, n):
            a, b = b, a + b
        return b if n else 0


# wrong: no case for 0
# return b if n else 0 => return b
