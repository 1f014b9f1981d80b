class Solution {
    // Stands for infinity, with room to add 1.
    private static final int INF = 1_000_000_000;

    public int coinChange(int[] coins, int amount) {
        int[] dp = new int[amount + 1]; // @start
        dp[0] = 0; // @base
        for (int a = 1; a <= amount; a++) {
            int best = INF; // @choose
            for (int coin : coins)
                if (coin <= a)
                    best = Math.min(best, dp[a - coin] + 1); // @choose; coin: dp[a - coin]
            dp[a] = best; // @choose
        }
        return dp[amount] == INF ? -1 : dp[amount]; // @answer
    }
}
