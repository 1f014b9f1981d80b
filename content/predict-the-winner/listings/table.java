class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        long[][] dp = new long[n][n]; // @start
        for (int i = 0; i < n; i++) dp[i][i] = nums[i]; // @base
        for (int i = n - 2; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                long left = nums[i] - dp[i + 1][j]; // @choose; left: dp[i + 1][j]
                long right = nums[j] - dp[i][j - 1]; // @choose; right: dp[i][j - 1]
                dp[i][j] = Math.max(left, right); // @choose
            }
        }
        return dp[0][n - 1] >= 0; // @answer
    }
}
