class Solution {
    public int lastStoneWeightII(int[] stones) {
        int n = stones.length, total = 0;
        for (int x : stones) total += x;
        int half = total / 2;
        int[][] dp = new int[n + 1][half + 1]; // @base
        for (int i = 1; i <= n; i++) {
            int x = stones[i - 1];
            for (int c = 0; c <= half; c++) {
                if (x > c) dp[i][c] = dp[i - 1][c]; // @heavy; leave: dp[i - 1][c]
                else dp[i][c] = Math.max(dp[i - 1][c], // @choose; leave: dp[i - 1][c]
                    dp[i - 1][c - x] + x); // @choose; take: dp[i - 1][c - x] + x
            }
        }
        return total - 2 * dp[n][half]; // @answer
    }
}
