class Solution:
    def bestBrackets(self, dims: list[int]) -> str:
        """A cheapest order, written with brackets, as in ((A0 A1) A2)."""
        n = len(dims) - 1
        dp = [[0] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = 0
        for gap in range(1, n):
            for i in range(n - gap):
                j = i + gap
                dp[i][j] = min(
                    dp[i][k] + dp[k + 1][j]
                    + dims[i] * dims[k + 1] * dims[j + 1]
                    for k in range(i, j))

        def brackets(i: int, j: int) -> str:  # @define
            if i == j:  # @base
                return f"A{i}"  # @base
            k = i  # @split
            while dp[i][j] != (dp[i][k] + dp[k + 1][j]  # @split; left: dp[i][k]; right: dp[k + 1][j]
                               + dims[i] * dims[k + 1] * dims[j + 1]):  # @split
                k += 1  # @split
            return f"({brackets(i, k)} {brackets(k + 1, j)})"  # @split; left: brackets(i, k); right: brackets(k + 1, j)

        return brackets(0, n - 1)  # @start
