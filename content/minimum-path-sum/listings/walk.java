import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    // The row and column of each cell on a cheapest path, from the top left.
    public List<List<Integer>> cheapestPath(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] dp = new int[m][n];
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (i == 0 && j == 0) dp[i][j] = grid[i][j];
                else if (i == 0) dp[i][j] = dp[i][j - 1] + grid[i][j];
                else if (j == 0) dp[i][j] = dp[i - 1][j] + grid[i][j];
                else {
                    int best = Math.min(dp[i - 1][j], dp[i][j - 1]);
                    dp[i][j] = best + grid[i][j];
                }
            }
        }

        int i = m - 1, j = n - 1; // @start
        List<List<Integer>> path = new ArrayList<>(); // @start
        path.add(List.of(i, j)); // @start
        while (i > 0 || j > 0) {
            if (j == 0 || (i > 0 && dp[i - 1][j] <= dp[i][j - 1])) i--; // @above; above: dp[i - 1][j]; left: dp[i][j - 1]
            else j--; // @left
            path.add(List.of(i, j)); // @above left
        }
        Collections.reverse(path); // @base
        return path; // @base
    }
}
