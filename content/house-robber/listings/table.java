class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        int[] dp = new int[n + 1]; // @start
        dp[0] = 0; // @base
        dp[1] = nums[0]; // @first
        for (int i = 2; i <= n; i++) {
            int leave = dp[i - 1]; // @choose; leave: dp[i - 1]
            int take = dp[i - 2] + nums[i - 1]; // @choose; take: dp[i - 2]
            dp[i] = Math.max(leave, take); // @choose
        }
        return dp[n]; // @answer
    }
}
