# right: a memo over half-open ranges
class Solution:
    def optimalBST(self, freq: List[int]) -> int:
        @cache
        def cost(i, j):
            if i == j:
                return 0
            return sum(freq[i:j]) + min(cost(i, k) + cost(k + 1, j) for k in range(i, j))

        return cost(0, len(freq))


# wrong: the most frequent key is the root
# range(i, j) => [freq.index(max(freq[i:j]), i)]
