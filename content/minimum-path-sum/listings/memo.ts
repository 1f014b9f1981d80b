function minPathSum(grid: number[][]): number {
  const memo = grid.map((): number[] => []);
  function cheapest(i: number, j: number): number { // @call
    if (memo[i][j] !== undefined) return memo[i][j]; // @hit
    if (i === 0 && j === 0) return (memo[i][j] = grid[i][j]); // @base
    if (i === 0) return (memo[i][j] = cheapest(i, j - 1) + grid[i][j]); // @top; left: cheapest(i, j - 1)
    if (j === 0) return (memo[i][j] = cheapest(i - 1, j) + grid[i][j]); // @side; above: cheapest(i - 1, j)
    const above = cheapest(i - 1, j); // @choose; above: cheapest(i - 1, j)
    const left = cheapest(i, j - 1); // @choose; left: cheapest(i, j - 1)
    return (memo[i][j] = Math.min(above, left) + grid[i][j]); // @choose
  }
  return cheapest(grid.length - 1, grid[0].length - 1);
}
