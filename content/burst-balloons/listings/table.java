class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] v = new int[n]; // @start
        v[0] = v[n - 1] = 1; // @start
        System.arraycopy(nums, 0, v, 1, n - 2); // @start
        int[][] dp = new int[n - 1][n]; // @start
        for (int i = 0; i < n - 1; i++) dp[i][i + 1] = 0; // @base
        for (int gap = 2; gap < n; gap++)
            for (int i = 0, j = gap; j < n; i++, j++) {
                int best = 0;
                for (int k = i + 1; k < j; k++) // @last
                    best = Math.max(best, dp[i][k] + dp[k][j] // @last; left: dp[i][k]; right: dp[k][j]
                        + v[i] * v[k] * v[j]); // @last
                dp[i][j] = best; // @last
            }
        return dp[0][n - 1]; // @answer
    }
}
