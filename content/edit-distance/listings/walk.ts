// What happens in each column of a best alignment, from left to right.
function fewestEdits(word1: string, word2: string): string[] {
  const [m, n] = [word1.length, word2.length];
  const dp = Array.from({ length: m + 1 }, (): number[] => []);
  for (let i = 0; i <= m; i++)
    for (let j = 0; j <= n; j++) {
      if (i === 0 || j === 0) dp[i][j] = i === 0 ? j : i;
      else if (word1[i - 1] === word2[j - 1])
        dp[i][j] = dp[i - 1][j - 1];
      else
        dp[i][j] = 1 + Math.min(dp[i - 1][j - 1],
          dp[i - 1][j], dp[i][j - 1]);
    }

  const edits: string[] = []; // @start
  let [i, j] = [m, n]; // @start
  while (i > 0 && j > 0) {
    if (word1[i - 1] === word2[j - 1]) { // @keep
      edits.push('keep'); i--; j--; // @keep
    } else if (dp[i][j] === dp[i - 1][j - 1] + 1) { // @replace; replace: dp[i - 1][j - 1]
      edits.push('replace'); i--; j--; // @replace
    } else if (dp[i][j] === dp[i - 1][j] + 1) { // @delete; delete: dp[i - 1][j]
      edits.push('delete'); i--; // @delete
    } else { // @insert
      edits.push('insert'); j--; // @insert
    }
  }
  for (; i > 0; i--) edits.push('delete'); // @base
  for (; j > 0; j--) edits.push('insert'); // @base
  return edits.reverse(); // @base
}
