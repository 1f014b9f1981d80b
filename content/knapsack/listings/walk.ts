// The items in a best bag, counted from 1. The last item comes first.
function itemsToPack(weights: number[], values: number[], capacity: number): number[] {
  const n = weights.length;
  const dp = Array.from({ length: n + 1 }, () =>
    Array<number>(capacity + 1).fill(0));
  for (let i = 1; i <= n; i++) {
    const w = weights[i - 1], v = values[i - 1];
    for (let c = 0; c <= capacity; c++) {
      if (w > c) dp[i][c] = dp[i - 1][c];
      else dp[i][c] = Math.max(dp[i - 1][c],
        dp[i - 1][c - w] + v);
    }
  }

  const bag: number[] = []; // @start
  let c = capacity; // @start
  for (let i = n; i > 0; i--) {
    if (dp[i][c] === dp[i - 1][c]) continue; // @leave; leave: dp[i - 1][c]
    bag.push(i); // @take
    c -= weights[i - 1]; // @take
  }
  return bag; // @base
}
