function rob(nums: number[]): number {
  let current = 0; // @base
  let last = current; // @first
  current = nums[0]; // @first
  for (let i = 2; i <= nums.length; i++) {
    const before = last; // @choose
    last = current; // @choose
    current = Math.max(last, before + nums[i - 1]); // @choose; leave: last; take: before
  }
  return current; // @answer
}
