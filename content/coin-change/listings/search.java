class Solution {
    // Stands for infinity, with room to add 1.
    private static final int INF = 1_000_000_000;
    private int[] coins;

    private int fewest(int a) { // @call
        if (a == 0) return 0; // @base
        int best = INF;
        for (int coin : coins)
            if (coin <= a)
                best = Math.min(best, fewest(a - coin) + 1); // @choose; coin: fewest(a - coin)
        return best; // @choose
    }

    public int coinChange(int[] coins, int amount) {
        this.coins = coins;
        int count = fewest(amount);
        return count == INF ? -1 : count;
    }
}
