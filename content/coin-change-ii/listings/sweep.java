class Solution {
    public int change(int amount, int[] coins) {
        // A count may wrap round, but none that the answer is made of.
        int[] dp = new int[amount + 1]; // @base
        dp[0] = 1; // @base
        for (int coin : coins)
            for (int a = coin; a <= amount; a++)
                dp[a] += dp[a - coin]; // @add; skip: dp[a]; take: dp[a - coin]
        return dp[amount]; // @answer
    }
}
