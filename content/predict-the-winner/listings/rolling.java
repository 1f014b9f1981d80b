class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        long[] dp = new long[n]; // @start
        for (int j = 0; j < n; j++) dp[j] = nums[j]; // @base
        for (int i = n - 2; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                long left = nums[i] - dp[j]; // @choose; left: dp[j]
                long right = nums[j] - dp[j - 1]; // @choose; right: dp[j - 1]
                dp[j] = Math.max(left, right); // @choose
            }
        }
        return dp[n - 1] >= 0; // @answer
    }
}
