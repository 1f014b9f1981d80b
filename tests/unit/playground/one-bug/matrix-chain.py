# --- cell not set to infinity before minimising
def matrixChain(dims):
    n = len(dims)
    m = [[0 for x in range(n)] for x in range(n)]
    for L in range(2, n):
        for i in range(1, n - L + 1):
            j = i + L - 1  # bug
            for k in range(i, j):
                q = m[i][k] + m[k + 1][j] + dims[i - 1] * dims[k] * dims[j]
                if q < m[i][j]:
                    m[i][j] = q
    return m[1][n - 1]


# --- shared dimension off by one
class Solution:
    def matrixChain(self, dims: List[int]) -> int:
        @lru_cache(None)
        def mcm(first, last):
            if first == last:
                return 0
            cheapest = float("inf")
            for split in range(first, last):
                steps = dims[first] * dims[split] * dims[last + 1]  # bug
                cheapest = min(cheapest, steps + mcm(first, split) + mcm(split + 1, last))
            return cheapest

        return mcm(0, len(dims) - 2)


# --- longest span never computed
def matrixChain(dims):
    n = len(dims) - 1
    c = [[0] * (n + 1) for _ in dims]
    for d in range(2, n):  # bug
        for l in range(n - d + 1):
            r = l + d
            c[l][r] = min(c[l][k] + c[k][r] + dims[l] * dims[k] * dims[r] for k in range(l + 1, r))
    return c[0][n]
