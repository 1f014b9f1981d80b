function findLength(nums1: number[], nums2: number[]): number {
  const [m, n] = [nums1.length, nums2.length];
  const dp = Array.from({ length: m + 1 }, (): number[] => []); // @start
  for (let i = 0; i <= m; i++)
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) dp[i][j] = 0; // @base
      else if (nums1[i - 1] === nums2[j - 1])
        dp[i][j] = dp[i - 1][j - 1] + 1; // @match; extend: dp[i - 1][j - 1]
      else dp[i][j] = 0; // @differ
    }
  return Math.max(...dp.map((row) => Math.max(...row))); // @answer
}
