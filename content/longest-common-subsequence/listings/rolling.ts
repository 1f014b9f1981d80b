function longestCommonSubsequence(text1: string, text2: string): number {
  const [m, n] = [text1.length, text2.length];
  let current = new Array<number>(n + 1).fill(0); // @start base
  for (let i = 1; i <= m; i++) {
    const previous = current; // @base
    current = [0]; // @base
    for (let j = 1; j <= n; j++)
      if (text1[i - 1] === text2[j - 1])
        current[j] = previous[j - 1] + 1; // @match; join: previous[j - 1]
      else
        current[j] = Math.max(previous[j], current[j - 1]); // @differ; above: previous[j]; left: current[j - 1]
  }
  return current[n]; // @answer
}
