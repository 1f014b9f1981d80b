function matrixChain(dims: number[]): number {
  const memo = dims.map((): number[] => []);
  function cost(i: number, j: number): number { // @call
    if (memo[i][j] !== undefined) return memo[i][j]; // @hit
    if (i === j) return (memo[i][j] = 0); // @base
    let best = Infinity;
    for (let k = i; k < j; k++) { // @split
      const parts = cost(i, k) + cost(k + 1, j); // @split; left: cost(i, k); right: cost(k + 1, j)
      const join = dims[i] * dims[k + 1] * dims[j + 1]; // @split
      best = Math.min(best, parts + join); // @split
    }
    return (memo[i][j] = best); // @split
  }
  return cost(0, dims.length - 2);
}
