class Solution {
    public int minDistance(String word1, String word2) {
        int m = word1.length(), n = word2.length();
        int[][] dp = new int[m + 1][n + 1]; // @start
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = i == 0 ? j : i; // @base
                else if (word1.charAt(i - 1) == word2.charAt(j - 1))
                    dp[i][j] = dp[i - 1][j - 1]; // @match; keep: dp[i - 1][j - 1]
                else
                    dp[i][j] = 1 + Math.min(dp[i - 1][j - 1], // @edit; replace: dp[i - 1][j - 1]
                        Math.min(dp[i - 1][j], dp[i][j - 1])); // @edit; delete: dp[i - 1][j]; insert: dp[i][j - 1]
            }
        return dp[m][n]; // @answer
    }
}
