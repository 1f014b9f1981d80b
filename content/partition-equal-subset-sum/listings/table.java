import java.util.Arrays;

class Solution {
    public boolean canPartition(int[] nums) {
        int n = nums.length, total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false; // @odd
        int half = total / 2;
        boolean[][] dp = new boolean[n + 1][half + 1]; // @base
        dp[0][0] = true; // @base
        for (int i = 1; i <= n; i++) {
            int x = nums[i - 1];
            for (int s = 0; s <= half; s++) {
                boolean leave = dp[i - 1][s]; // @large choose; leave: dp[i - 1][s]
                boolean take = x <= s && dp[i - 1][s - x]; // @choose; take: dp[i - 1][s - x]
                dp[i][s] = leave || take; // @large choose
            }
        }
        return dp[n][half]; // @answer
    }
}
