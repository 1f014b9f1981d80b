class Solution {
    public int knapsack(int[] weights, int[] values, int capacity) {
        int[] dp = new int[capacity + 1]; // @base
        for (int i = 0; i < weights.length; i++) {
            int w = weights[i], v = values[i];
            for (int c = capacity; c >= w; c--) {
                int leave = dp[c], take = dp[c - w] + v; // @choose; leave: dp[c]; take: dp[c - w] + v
                dp[c] = Math.max(leave, take); // @choose
            }
        }
        return dp[capacity]; // @answer
    }
}
