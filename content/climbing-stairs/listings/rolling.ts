function climbStairs(n: number): number {
  let [before, last] = [1, 1]; // @base
  for (let i = 2; i <= n; i++) {
    const current = last + before; // @add; one: last; two: before
    before = last;
    last = current;
  }
  return last; // @answer
}
