function knapsack(weights: number[], values: number[], capacity: number): number {
  const memo = Array.from({ length: weights.length + 1 }, (): number[] => []);
  function best(i: number, c: number): number { // @call
    if (memo[i][c] !== undefined) return memo[i][c]; // @hit
    if (i === 0) return (memo[i][c] = 0); // @base
    const w = weights[i - 1], v = values[i - 1];
    if (w > c) return (memo[i][c] = best(i - 1, c)); // @heavy; leave: best(i - 1, c)
    const leave = best(i - 1, c); // @choose; leave: best(i - 1, c)
    const take = best(i - 1, c - w) + v; // @choose; take: best(i - 1, c - w) + v
    return (memo[i][c] = Math.max(leave, take)); // @choose
  }
  return best(weights.length, capacity);
}
