function longestCommonSubsequence(text1: string, text2: string): number {
  const memo = Array.from({ length: text1.length + 1 }, (): number[] => []);
  function common(i: number, j: number): number { // @call
    if (memo[i][j] !== undefined) return memo[i][j]; // @hit
    if (i === 0 || j === 0) return (memo[i][j] = 0); // @base
    if (text1[i - 1] === text2[j - 1])
      return (memo[i][j] = common(i - 1, j - 1) + 1); // @match; join: common(i - 1, j - 1)
    const above = common(i - 1, j); // @differ; above: common(i - 1, j)
    const left = common(i, j - 1); // @differ; left: common(i, j - 1)
    return (memo[i][j] = Math.max(above, left)); // @differ
  }
  return common(text1.length, text2.length);
}
