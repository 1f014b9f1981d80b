class Solution {
    private int[] dims;
    private Long[][] memo;

    private long cost(int i, int j) { // @call
        if (memo[i][j] != null) return memo[i][j]; // @hit
        if (i == j) return memo[i][j] = 0L; // @base
        long best = Long.MAX_VALUE;
        for (int k = i; k < j; k++) { // @split
            long left = cost(i, k), right = cost(k + 1, j); // @split; left: cost(i, k); right: cost(k + 1, j)
            long join = (long) dims[i] * dims[k + 1] * dims[j + 1]; // @split
            best = Math.min(best, left + right + join); // @split
        }
        return memo[i][j] = best; // @split
    }

    public long matrixChain(int[] dims) {
        int n = dims.length - 1;
        this.dims = dims;
        memo = new Long[n][n];
        return cost(0, n - 1);
    }
}
