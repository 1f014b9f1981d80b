class Solution {
    private Integer[] memo;

    private int ways(int i) { // @call
        if (memo[i] != null) return memo[i]; // @hit
        if (i < 2) return memo[i] = 1; // @base
        return memo[i] = ways(i - 1) + ways(i - 2); // @add; one: ways(i - 1); two: ways(i - 2)
    }

    public int climbStairs(int n) {
        memo = new Integer[n + 1];
        return ways(n);
    }
}
