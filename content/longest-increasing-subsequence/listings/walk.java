import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    // A longest increasing subsequence itself.
    public List<Integer> longestIncreasing(int[] nums) {
        int[] dp = new int[nums.length];
        for (int i = 0; i < nums.length; i++) {
            int best = 1;
            for (int j = 0; j < i; j++)
                if (nums[j] < nums[i])
                    best = Math.max(best, dp[j] + 1);
            dp[i] = best;
        }

        List<Integer> chain = new ArrayList<>(); // @start
        int i = 0; // @start
        for (int j = 1; j < nums.length; j++) // @start
            if (dp[j] > dp[i]) i = j; // @start
        while (dp[i] > 1) {
            chain.add(nums[i]); // @extend
            int j = 0; // @extend
            while (nums[j] >= nums[i] || dp[j] != dp[i] - 1) j++; // @extend; extend: dp[j]
            i = j; // @extend
        }
        chain.add(nums[i]); // @base
        Collections.reverse(chain); // @base
        return chain; // @base
    }
}
