function climbStairs(n: number): number {
  const memo = Array<number>(n + 1);
  function ways(i: number): number { // @call
    if (memo[i] !== undefined) return memo[i]; // @hit
    if (i < 2) return (memo[i] = 1); // @base
    return (memo[i] = ways(i - 1) + ways(i - 2)); // @add; one: ways(i - 1); two: ways(i - 2)
  }
  return ways(n);
}
