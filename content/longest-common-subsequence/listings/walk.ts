// A longest common subsequence itself.
function commonLetters(text1: string, text2: string): string {
  const [m, n] = [text1.length, text2.length];
  const dp = Array.from({ length: m + 1 }, (): number[] => []);
  for (let i = 0; i <= m; i++)
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) dp[i][j] = 0;
      else if (text1[i - 1] === text2[j - 1])
        dp[i][j] = dp[i - 1][j - 1] + 1;
      else
        dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]);
    }

  const letters: string[] = []; // @start
  let [i, j] = [m, n]; // @start
  while (i > 0 && j > 0) {
    if (text1[i - 1] === text2[j - 1]) { // @join
      letters.push(text1[i - 1]); // @join
      i--; j--; // @join
    } else if (dp[i - 1][j] >= dp[i][j - 1]) i--; // @above; above: dp[i - 1][j]; left: dp[i][j - 1]
    else j--; // @left
  }
  return letters.reverse().join(''); // @base
}
