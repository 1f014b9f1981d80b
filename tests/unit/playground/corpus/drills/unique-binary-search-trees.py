# right: a memo over ranges of keys
class Solution:
    def numTrees(self, n: int) -> int:
        @cache
        def count(low, high):
            if low >= high:
                return 1
            return sum(count(low, k - 1) * count(k + 1, high) for k in range(low, high + 1))

        return count(1, n)


# wrong: the two sides are added
# ) * count( => ) + count(
