import java.util.ArrayList;
import java.util.List;

class Solution {
    // The end that is taken at each turn, when both players play their best.
    public List<String> bestMoves(int[] nums) {
        int n = nums.length;
        long[][] dp = new long[n][n];
        for (int i = 0; i < n; i++) dp[i][i] = nums[i];
        for (int i = n - 2; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                long left = nums[i] - dp[i + 1][j];
                long right = nums[j] - dp[i][j - 1];
                dp[i][j] = Math.max(left, right);
            }
        }

        List<String> moves = new ArrayList<>(); // @start
        int i = 0, j = n - 1; // @start
        while (i < j) {
            if (dp[i][j] == nums[i] - dp[i + 1][j]) { // @left; left: dp[i + 1][j]
                moves.add("left"); // @left
                i++; // @left
            } else { // @right
                moves.add("right"); // @right
                j--; // @right
            }
        }
        moves.add("last"); // @base
        return moves; // @base
    }
}
