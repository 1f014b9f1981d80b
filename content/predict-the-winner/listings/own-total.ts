function predictTheWinner(nums: number[]): boolean {
  const memo = nums.map((): number[] => []);
  const { max, min } = Math;
  function f(i: number, j: number): number { // @call
    if (memo[i][j] !== undefined) return memo[i][j]; // @hit
    if (j - i < 2) return (memo[i][j] = max(nums[i], nums[j])); // @base
    const left = nums[i] + min(f(i + 1, j - 1), f(i + 2, j)); // @choose; left: min(f(i + 1, j - 1), f(i + 2, j))
    const right = nums[j] + min(f(i + 1, j - 1), f(i, j - 2)); // @choose; right: min(f(i + 1, j - 1), f(i, j - 2))
    return (memo[i][j] = max(left, right)); // @choose
  }
  return 2 * f(0, nums.length - 1) >= nums.reduce((a, b) => a + b);
}
