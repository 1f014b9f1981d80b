class Solution {
    private int[] weights, values;
    private Integer[][] memo;

    private int best(int i, int c) { // @call
        if (memo[i][c] != null) return memo[i][c]; // @hit
        if (i == 0) return memo[i][c] = 0; // @base
        int w = weights[i - 1], v = values[i - 1];
        if (w > c) return memo[i][c] = best(i - 1, c); // @heavy; leave: best(i - 1, c)
        int leave = best(i - 1, c); // @choose; leave: best(i - 1, c)
        int take = best(i - 1, c - w) + v; // @choose; take: best(i - 1, c - w) + v
        return memo[i][c] = Math.max(leave, take); // @choose
    }

    public int knapsack(int[] weights, int[] values, int capacity) {
        this.weights = weights;
        this.values = values;
        memo = new Integer[weights.length + 1][capacity + 1];
        return best(weights.length, capacity);
    }
}
