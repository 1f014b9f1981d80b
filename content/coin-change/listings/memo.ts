function coinChange(coins: number[], amount: number): number {
  const memo = Array<number>(amount + 1);
  function fewest(a: number): number { // @call
    if (memo[a] !== undefined) return memo[a]; // @hit
    if (a === 0) return (memo[a] = 0); // @base
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= a) best = Math.min(best, fewest(a - coin) + 1); // @choose; coin: fewest(a - coin)
    }
    return (memo[a] = best); // @choose
  }
  const count = fewest(amount);
  return count === Infinity ? -1 : count;
}
