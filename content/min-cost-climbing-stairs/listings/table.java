class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int n = cost.length;
        int[] dp = new int[n + 1]; // @start
        dp[0] = dp[1] = 0; // @base
        for (int i = 2; i <= n; i++) {
            int one = dp[i - 1] + cost[i - 1]; // @choose; one: dp[i - 1]
            int two = dp[i - 2] + cost[i - 2]; // @choose; two: dp[i - 2]
            dp[i] = Math.min(one, two); // @choose
        }
        return dp[n]; // @answer
    }
}
