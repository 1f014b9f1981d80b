import java.util.ArrayList;
import java.util.List;

class Solution {
    // The items in a best bag, counted from 1. The last item comes first.
    public List<Integer> itemsToPack(int[] weights, int[] values, int capacity) {
        int n = weights.length;
        int[][] dp = new int[n + 1][capacity + 1];
        for (int i = 1; i <= n; i++) {
            int w = weights[i - 1], v = values[i - 1];
            for (int c = 0; c <= capacity; c++) {
                if (w > c) dp[i][c] = dp[i - 1][c];
                else dp[i][c] = Math.max(dp[i - 1][c],
                    dp[i - 1][c - w] + v);
            }
        }

        List<Integer> bag = new ArrayList<>(); // @start
        int c = capacity; // @start
        for (int i = n; i > 0; i--) {
            if (dp[i][c] == dp[i - 1][c]) continue; // @leave; leave: dp[i - 1][c]
            bag.add(i); // @take
            c -= weights[i - 1]; // @take
        }
        return bag; // @base
    }
}
