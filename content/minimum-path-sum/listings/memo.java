class Solution {
    private int[][] grid;
    private Integer[][] memo;

    private int cheapest(int i, int j) { // @call
        if (memo[i][j] != null) return memo[i][j]; // @hit
        if (i == 0 && j == 0) return memo[i][j] = grid[i][j]; // @base
        if (i == 0) return memo[i][j] = cheapest(i, j - 1) + grid[i][j]; // @top; left: cheapest(i, j - 1)
        if (j == 0) return memo[i][j] = cheapest(i - 1, j) + grid[i][j]; // @side; above: cheapest(i - 1, j)
        int above = cheapest(i - 1, j); // @choose; above: cheapest(i - 1, j)
        int left = cheapest(i, j - 1); // @choose; left: cheapest(i, j - 1)
        return memo[i][j] = Math.min(above, left) + grid[i][j]; // @choose
    }

    public int minPathSum(int[][] grid) {
        this.grid = grid;
        memo = new Integer[grid.length][grid[0].length];
        return cheapest(grid.length - 1, grid[0].length - 1);
    }
}
