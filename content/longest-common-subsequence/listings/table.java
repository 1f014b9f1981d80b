class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int m = text1.length(), n = text2.length();
        int[][] dp = new int[m + 1][n + 1]; // @start
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = 0; // @base
                else if (text1.charAt(i - 1) == text2.charAt(j - 1))
                    dp[i][j] = dp[i - 1][j - 1] + 1; // @match; join: dp[i - 1][j - 1]
                else
                    dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]); // @differ; above: dp[i - 1][j]; left: dp[i][j - 1]
            }
        return dp[m][n]; // @answer
    }
}
