import java.util.ArrayList;
import java.util.List;

class Solution {
    // Stands for infinity, with room to add 1.
    private static final int INF = 1_000_000_000;

    // The coins to pay with. The list is empty if the amount cannot be made.
    public List<Integer> fewestCoins(int[] coins, int amount) {
        int[] dp = new int[amount + 1];
        dp[0] = 0;
        for (int a = 1; a <= amount; a++) {
            int best = INF;
            for (int coin : coins)
                if (coin <= a)
                    best = Math.min(best, dp[a - coin] + 1);
            dp[a] = best;
        }

        List<Integer> paid = new ArrayList<>(); // @start
        if (dp[amount] == INF) return paid; // @start
        int a = amount; // @start
        while (a > 0)
            for (int coin : coins)
                if (coin <= a && dp[a - coin] + 1 == dp[a]) { // @coin; coin: dp[a - coin]
                    paid.add(coin); // @coin
                    a -= coin; // @coin
                    break;
                }
        return paid; // @base
    }
}
