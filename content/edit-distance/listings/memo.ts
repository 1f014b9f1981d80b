function minDistance(word1: string, word2: string): number {
  const memo = Array.from({ length: word1.length + 1 }, (): number[] => []);
  function edits(i: number, j: number): number { // @call
    if (memo[i][j] !== undefined) return memo[i][j]; // @hit
    if (i === 0 || j === 0) return (memo[i][j] = i === 0 ? j : i); // @base
    if (word1[i - 1] === word2[j - 1])
      return (memo[i][j] = edits(i - 1, j - 1)); // @match; keep: edits(i - 1, j - 1)
    const replaced = edits(i - 1, j - 1); // @edit; replace: edits(i - 1, j - 1)
    const deleted = edits(i - 1, j); // @edit; delete: edits(i - 1, j)
    const inserted = edits(i, j - 1); // @edit; insert: edits(i, j - 1)
    const best = Math.min(replaced, deleted, inserted); // @edit
    return (memo[i][j] = 1 + best); // @edit
  }
  return edits(word1.length, word2.length);
}
