// The end that is taken at each turn, when both players play their best.
function bestMoves(nums: number[]): string[] {
  const n = nums.length;
  const dp = nums.map(() => Array<number>(n).fill(0));
  for (let i = 0; i < n; i++) dp[i][i] = nums[i];
  for (let i = n - 2; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      const left = nums[i] - dp[i + 1][j];
      const right = nums[j] - dp[i][j - 1];
      dp[i][j] = Math.max(left, right);
    }
  }

  const moves: string[] = []; // @start
  let [i, j] = [0, n - 1]; // @start
  while (i < j) {
    if (dp[i][j] === nums[i] - dp[i + 1][j]) { // @left; left: dp[i + 1][j]
      moves.push('left'); // @left
      i++; // @left
    } else { // @right
      moves.push('right'); // @right
      j--; // @right
    }
  }
  moves.push('last'); // @base
  return moves; // @base
}
