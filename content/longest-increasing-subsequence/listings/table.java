import java.util.Arrays;

class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] dp = new int[nums.length]; // @start
        for (int i = 0; i < nums.length; i++) {
            int best = 1; // @base
            for (int j = 0; j < i; j++)
                if (nums[j] < nums[i]) // @extend
                    best = Math.max(best, dp[j] + 1); // @extend; extend: dp[j]
            dp[i] = best; // @base extend
        }
        return Arrays.stream(dp).max().getAsInt(); // @answer
    }
}
