import java.util.Arrays;

class Solution {
    public int maxSubArray(int[] nums) {
        int[] dp = new int[nums.length]; // @start
        dp[0] = nums[0]; // @base
        for (int i = 1; i < nums.length; i++)
            dp[i] = Math.max(dp[i - 1] + nums[i], nums[i]); // @choose; extend: dp[i - 1]
        return Arrays.stream(dp).max().getAsInt(); // @answer
    }
}
