function predictTheWinner(nums: number[]): boolean {
  function lead(i: number, j: number): number { // @call
    if (i === j) return nums[i]; // @base
    const left = nums[i] - lead(i + 1, j); // @choose; left: lead(i + 1, j)
    const right = nums[j] - lead(i, j - 1); // @choose; right: lead(i, j - 1)
    return Math.max(left, right); // @choose
  }
  return lead(0, nums.length - 1) >= 0;
}
