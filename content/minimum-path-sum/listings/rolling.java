class Solution {
    public int minPathSum(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[] dp = new int[n]; // @start
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (i == 0 && j == 0) dp[j] = grid[i][j]; // @base
                else if (i == 0) dp[j] = dp[j - 1] + grid[i][j]; // @top; left: dp[j - 1]
                else if (j == 0) dp[j] += grid[i][j]; // @side; above: dp[j]
                else dp[j] = Math.min(dp[j], dp[j - 1]) + grid[i][j]; // @choose; above: dp[j]; left: dp[j - 1]
            }
        }
        return dp[n - 1]; // @answer
    }
}
