class Solution {
    private int[] dims;
    private long[][] dp;

    // A cheapest order, written with brackets, as in ((A0 A1) A2).
    public String bestBrackets(int[] dims) {
        int n = dims.length - 1;
        this.dims = dims;
        dp = new long[n][n];
        for (int i = 0; i < n; i++) dp[i][i] = 0;
        for (int gap = 1; gap < n; gap++)
            for (int i = 0, j = gap; j < n; i++, j++) {
                long best = Long.MAX_VALUE;
                for (int k = i; k < j; k++)
                    best = Math.min(best, dp[i][k] + dp[k + 1][j]
                        + (long) dims[i] * dims[k + 1] * dims[j + 1]);
                dp[i][j] = best;
            }

        return brackets(0, n - 1); // @start
    }

    private String brackets(int i, int j) {
        if (i == j) return "A" + i; // @base
        int k = i; // @split
        while (dp[i][j] != dp[i][k] + dp[k + 1][j] // @split; left: dp[i][k]; right: dp[k + 1][j]
            + (long) dims[i] * dims[k + 1] * dims[j + 1]) k++; // @split
        return "(" + brackets(i, k) + " " + brackets(k + 1, j) + ")"; // @split; left: brackets(i, k); right: brackets(k + 1, j)
    }
}
