function rob(nums: number[]): number {
  const memo = Array<number>(nums.length + 1);
  function best(i: number): number { // @call
    if (memo[i] !== undefined) return memo[i]; // @hit
    if (i === 0) return (memo[i] = 0); // @base
    if (i === 1) return (memo[i] = nums[0]); // @first
    const leave = best(i - 1); // @choose; leave: best(i - 1)
    const take = best(i - 2) + nums[i - 1]; // @choose; take: best(i - 2)
    return (memo[i] = Math.max(leave, take)); // @choose
  }
  return best(nums.length);
}
