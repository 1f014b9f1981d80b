import java.util.Arrays;

class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        int total = Arrays.stream(nums).sum();
        if (Math.abs(target) > total || (target + total) % 2 == 1) return 0;
        int capacity = (target + total) / 2;
        int[] dp = new int[capacity + 1]; // @base
        dp[0] = 1; // @base
        for (int x : nums)
            for (int s = capacity; s >= x; s--)
                dp[s] += dp[s - x]; // @add; skip: dp[s]; take: dp[s - x]
        return dp[capacity]; // @answer
    }
}
