function predictTheWinner(nums: number[]): boolean {
  const memo = nums.map((): number[] => []);
  function lead(i: number, j: number): number { // @call
    if (memo[i][j] !== undefined) return memo[i][j]; // @hit
    if (i === j) return (memo[i][j] = nums[i]); // @base
    const left = nums[i] - lead(i + 1, j); // @choose; left: lead(i + 1, j)
    const right = nums[j] - lead(i, j - 1); // @choose; right: lead(i, j - 1)
    return (memo[i][j] = Math.max(left, right)); // @choose
  }
  return lead(0, nums.length - 1) >= 0;
}
