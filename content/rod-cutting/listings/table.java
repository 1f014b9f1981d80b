class Solution {
    public int rodCutting(int[] prices) {
        int n = prices.length;
        int[] dp = new int[n + 1]; // @start
        dp[0] = 0; // @base
        for (int j = 1; j <= n; j++) {
            int best = 0; // @choose
            for (int k = 1; k <= j; k++)
                best = Math.max(best, prices[k - 1] + dp[j - k]); // @choose; piece: dp[j - k]
            dp[j] = best; // @choose
        }
        return dp[n]; // @answer
    }
}
