// A longest increasing subsequence itself.
function longestIncreasing(nums: number[]): number[] {
  const dp = Array<number>(nums.length);
  for (let i = 0; i < nums.length; i++) {
    let best = 1;
    for (let j = 0; j < i; j++) {
      if (nums[j] < nums[i]) best = Math.max(best, dp[j] + 1);
    }
    dp[i] = best;
  }

  const chain: number[] = []; // @start
  let i = dp.indexOf(Math.max(...dp)); // @start
  while (dp[i] > 1) {
    chain.push(nums[i]); // @extend
    let j = 0; // @extend
    while (nums[j] >= nums[i] || dp[j] !== dp[i] - 1) j++; // @extend; extend: dp[j]
    i = j; // @extend
  }
  chain.push(nums[i]); // @base
  return chain.reverse(); // @base
}
