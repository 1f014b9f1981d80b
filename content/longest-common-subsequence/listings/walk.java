class Solution {
    // A longest common subsequence itself.
    public String commonLetters(String text1, String text2) {
        int m = text1.length(), n = text2.length();
        int[][] dp = new int[m + 1][n + 1];
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = 0;
                else if (text1.charAt(i - 1) == text2.charAt(j - 1))
                    dp[i][j] = dp[i - 1][j - 1] + 1;
                else
                    dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]);
            }

        StringBuilder letters = new StringBuilder(); // @start
        int i = m, j = n; // @start
        while (i > 0 && j > 0) {
            if (text1.charAt(i - 1) == text2.charAt(j - 1)) { // @join
                letters.append(text1.charAt(i - 1)); // @join
                i--; j--; // @join
            } else if (dp[i - 1][j] >= dp[i][j - 1]) i--; // @above; above: dp[i - 1][j]; left: dp[i][j - 1]
            else j--; // @left
        }
        return letters.reverse().toString(); // @base
    }
}
