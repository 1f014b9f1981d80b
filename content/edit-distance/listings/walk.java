import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

class Solution {
    // What happens in each column of a best alignment, from left to right.
    public List<String> fewestEdits(String word1, String word2) {
        int m = word1.length(), n = word2.length();
        int[][] dp = new int[m + 1][n + 1];
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = i == 0 ? j : i;
                else if (word1.charAt(i - 1) == word2.charAt(j - 1))
                    dp[i][j] = dp[i - 1][j - 1];
                else
                    dp[i][j] = 1 + Math.min(dp[i - 1][j - 1],
                        Math.min(dp[i - 1][j], dp[i][j - 1]));
            }

        List<String> edits = new ArrayList<>(); // @start
        int i = m, j = n; // @start
        while (i > 0 && j > 0) {
            if (word1.charAt(i - 1) == word2.charAt(j - 1)) { // @keep
                edits.add("keep"); i--; j--; // @keep
            } else if (dp[i][j] == dp[i - 1][j - 1] + 1) { // @replace; replace: dp[i - 1][j - 1]
                edits.add("replace"); i--; j--; // @replace
            } else if (dp[i][j] == dp[i - 1][j] + 1) { // @delete; delete: dp[i - 1][j]
                edits.add("delete"); i--; // @delete
            } else { // @insert
                edits.add("insert"); j--; // @insert
            }
        }
        for (; i > 0; i--) edits.add("delete"); // @base
        for (; j > 0; j--) edits.add("insert"); // @base
        Collections.reverse(edits); // @base
        return edits; // @base
    }
}
