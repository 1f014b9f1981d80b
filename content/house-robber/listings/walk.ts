// The houses of a best plan, counted from 1.
function housesToRob(nums: number[]): number[] {
  const n = nums.length;
  const dp = Array<number>(n + 1);
  dp[0] = 0;
  dp[1] = nums[0];
  for (let i = 2; i <= n; i++) {
    const leave = dp[i - 1];
    const take = dp[i - 2] + nums[i - 1];
    dp[i] = Math.max(leave, take);
  }

  const houses: number[] = []; // @start
  let i = n; // @start
  while (i > 0) {
    if (i > 1 && dp[i] === dp[i - 1]) { // @leave; leave: dp[i - 1]
      i -= 1; // @leave
    } else { // @take
      houses.push(i); // @take
      i -= 2; // @take
    }
  }
  return houses.reverse(); // @base
}
