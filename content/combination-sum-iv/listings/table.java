class Solution {
    public int combinationSum4(int[] nums, int target) {
        // A count may wrap round, but none that the answer is made of.
        int[] dp = new int[target + 1]; // @start
        dp[0] = 1; // @base
        for (int t = 1; t <= target; t++) {
            for (int x : nums) {
                if (x <= t) dp[t] += dp[t - x]; // @add; last: dp[t - x]
            }
        }
        return dp[target]; // @answer
    }
}
