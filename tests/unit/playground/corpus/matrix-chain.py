# right: 1-based, by length
class Solution:
    def matrixChain(self, dims: List[int]) -> int:
        n = len(dims) - 1
        m = [[0] * (n + 1) for _ in range(n + 1)]
        for size in range(2, n + 1):
            for i in range(1, n - size + 2):
                j = i + size - 1
                m[i][j] = sys.maxsize
                for k in range(i, j):
                    cost = m[i][k] + m[k + 1][j] + dims[i - 1] * dims[k] * dims[j]
                    m[i][j] = min(m[i][j], cost)
        return m[1][n]


# wrong: the wrong three dimensions
# dims[i - 1] => dims[i]

# wrong: starting the minimum at 0
# sys.maxsize => 0


# right: between two dimensions, rows from the bottom
class Solution:
    def matrixChain(self, dims: List[int]) -> int:
        n = len(dims)
        t = [[0] * n for _ in dims]
        for a in reversed(range(n)):
            for b in range(a + 2, n):
                ends = dims[a] * dims[b]
                t[a][b] = min(t[a][k] + t[k][b] + ends * dims[k] for k in range(a + 1, b))
        return t[0][-1]


# wrong: rows from the top
# reversed(range(n)) => range(n)


# right: cache on slices
class Solution:
    def matrixChain(self, dims: List[int]) -> int:
        @cache
        def go(d: tuple) -> int:
            cuts = range(1, len(d) - 1)
            return min((go(d[: k + 1]) + go(d[k:]) + d[0] * d[k] * d[-1] for k in cuts), default=0)

        return go(tuple(dims))


# right: a dict, by columns
class Solution:
    def matrixChain(self, dims: List[int]) -> int:
        t = defaultdict(int)
        for b in range(2, len(dims)):
            for a in range(b - 2, -1, -1):
                ends = dims[a] * dims[b]
                t[a, b] = min(t[a, k] + t[k, b] + ends * dims[k] for k in range(a + 1, b))
        return t[0, len(dims) - 1]


# wrong: cheapest product first
class Solution:
    def matrixChain(self, dims: List[int]) -> int:
        total = 0
        while len(dims) > 2:
            cost, k = min((prod(dims[k - 1 : k + 2]), k) for k in range(1, len(dims) - 1))
            total += cost
            del dims[k]
        return total
