class Solution {
    public long matrixChain(int[] dims) {
        int n = dims.length - 1;
        long[][] dp = new long[n][n]; // @start
        for (int i = 0; i < n; i++) dp[i][i] = 0; // @base
        for (int gap = 1; gap < n; gap++)
            for (int i = 0, j = gap; j < n; i++, j++) {
                long best = Long.MAX_VALUE;
                for (int k = i; k < j; k++) // @split
                    best = Math.min(best, dp[i][k] + dp[k + 1][j] // @split; left: dp[i][k]; right: dp[k + 1][j]
                        + (long) dims[i] * dims[k + 1] * dims[j + 1]); // @split
                dp[i][j] = best; // @split
            }
        return dp[0][n - 1]; // @answer
    }
}
