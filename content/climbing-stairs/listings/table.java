class Solution {
    public int climbStairs(int n) {
        int[] dp = new int[n + 1]; // @start
        dp[0] = dp[1] = 1; // @base
        for (int i = 2; i <= n; i++) {
            dp[i] = dp[i - 1] + dp[i - 2]; // @add; one: dp[i - 1]; two: dp[i - 2]
        }
        return dp[n]; // @answer
    }
}
