class Solution {
    public int change(int amount, int[] coins) {
        int n = coins.length;
        // A count may wrap round, but none that the answer is made of.
        int[][] dp = new int[n + 1][amount + 1]; // @base
        dp[0][0] = 1; // @base
        for (int i = 1; i <= n; i++) {
            int coin = coins[i - 1];
            for (int a = 0; a <= amount; a++) {
                dp[i][a] = dp[i - 1][a]; // @copy add; skip: dp[i - 1][a]
                if (coin <= a) // @add
                    dp[i][a] += dp[i][a - coin]; // @add; take: dp[i][a - coin]
            }
        }
        return dp[n][amount]; // @answer
    }
}
