class Solution:
    def matrixChain(self, dims: list[int]) -> int:
        n = len(dims) - 1
        dp = [[0] * n for _ in range(n)]  # @start
        for i in range(n):
            dp[i][i] = 0  # @base
        for gap in range(1, n):
            for i in range(n - gap):
                j = i + gap
                dp[i][j] = min(  # @split
                    dp[i][k] + dp[k + 1][j]  # @split; left: dp[i][k]; right: dp[k + 1][j]
                    + dims[i] * dims[k + 1] * dims[j + 1]  # @split
                    for k in range(i, j))  # @split
        return dp[0][n - 1]  # @answer
