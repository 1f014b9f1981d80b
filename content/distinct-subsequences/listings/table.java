class Solution {
    public int numDistinct(String s, String t) {
        int m = s.length(), n = t.length();
        // If the answer fits in an int, a cell that overflows is no part of it.
        int[][] dp = new int[m + 1][n + 1]; // @start
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = j == 0 ? 1 : 0; // @base
                else if (s.charAt(i - 1) == t.charAt(j - 1))
                    dp[i][j] = dp[i - 1][j] + dp[i - 1][j - 1]; // @match; skip: dp[i - 1][j]; use: dp[i - 1][j - 1]
                else dp[i][j] = dp[i - 1][j]; // @differ; skip: dp[i - 1][j]
            }
        return dp[m][n]; // @answer
    }
}
