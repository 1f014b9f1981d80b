function rob(nums: number[]): number {
  let before = 0; // @base
  let last = nums[0]; // @first
  for (let i = 2; i <= nums.length; i++) {
    const current = Math.max(last, before + nums[i - 1]); // @choose; leave: last; take: before
    before = last;
    last = current;
  }
  return last; // @answer
}
