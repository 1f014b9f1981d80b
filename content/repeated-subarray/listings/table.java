class Solution {
    public int findLength(int[] nums1, int[] nums2) {
        int m = nums1.length, n = nums2.length, best = 0;
        int[][] dp = new int[m + 1][n + 1]; // @start
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = 0; // @base
                else if (nums1[i - 1] == nums2[j - 1])
                    dp[i][j] = dp[i - 1][j - 1] + 1; // @match; extend: dp[i - 1][j - 1]
                else dp[i][j] = 0; // @differ
                best = Math.max(best, dp[i][j]);
            }
        return best; // @answer
    }
}
