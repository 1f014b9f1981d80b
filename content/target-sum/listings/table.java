import java.util.Arrays;

class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        int total = Arrays.stream(nums).sum();
        if (Math.abs(target) > total || (target + total) % 2 == 1) return 0;
        int capacity = (target + total) / 2;
        int n = nums.length;
        int[][] dp = new int[n + 1][capacity + 1]; // @base
        dp[0][0] = 1; // @base
        for (int i = 1; i <= n; i++) {
            int x = nums[i - 1];
            for (int s = 0; s <= capacity; s++) {
                dp[i][s] = dp[i - 1][s]; // @copy add; skip: dp[i - 1][s]
                if (s >= x) dp[i][s] += dp[i - 1][s - x]; // @add; take: dp[i - 1][s - x]
            }
        }
        return dp[n][capacity]; // @answer
    }
}
