import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    // The houses of a best plan, counted from 1.
    public List<Integer> housesToRob(int[] nums) {
        int n = nums.length;
        int[] dp = new int[n + 1];
        dp[0] = 0;
        dp[1] = nums[0];
        for (int i = 2; i <= n; i++) {
            int leave = dp[i - 1];
            int take = dp[i - 2] + nums[i - 1];
            dp[i] = Math.max(leave, take);
        }

        List<Integer> houses = new ArrayList<>(); // @start
        int i = n; // @start
        while (i > 0) {
            if (i > 1 && dp[i] == dp[i - 1]) { // @leave; leave: dp[i - 1]
                i -= 1; // @leave
            } else { // @take
                houses.add(i); // @take
                i -= 2; // @take
            }
        }
        Collections.reverse(houses); // @base
        return houses; // @base
    }
}
