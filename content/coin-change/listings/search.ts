function coinChange(coins: number[], amount: number): number {
  function fewest(a: number): number { // @call
    if (a === 0) return 0; // @base
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= a) best = Math.min(best, fewest(a - coin) + 1); // @choose; coin: fewest(a - coin)
    }
    return best; // @choose
  }
  const count = fewest(amount);
  return count === Infinity ? -1 : count;
}
