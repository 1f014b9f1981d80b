class Solution {
    public int knapsack(int[] weights, int[] values, int capacity) {
        int n = weights.length;
        int[][] dp = new int[n + 1][capacity + 1]; // @base
        for (int i = 1; i <= n; i++) {
            int w = weights[i - 1], v = values[i - 1];
            for (int c = 0; c <= capacity; c++) {
                if (w > c) dp[i][c] = dp[i - 1][c]; // @heavy; leave: dp[i - 1][c]
                else dp[i][c] = Math.max(dp[i - 1][c], // @choose; leave: dp[i - 1][c]
                    dp[i - 1][c - w] + v); // @choose; take: dp[i - 1][c - w] + v
            }
        }
        return dp[n][capacity]; // @answer
    }
}
